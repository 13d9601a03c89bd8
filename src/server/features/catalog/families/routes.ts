import * as api from '../../../../contract/api/catalog/families.ts';
import { route } from '../../../platform/http/route.ts';
import { readFamily } from './family-rows.ts';
import { listFamilies } from './list-families.ts';
import { createFamily, dissolveFamily, updateFamily } from './save-family.ts';

export const familyRoutes = [
  route(api.listFamilies, (call) => listFamilies(call, call.query)),
  route(api.getFamily, (call) => readFamily(call, call.params.id)),
  route(api.createFamily, (call) =>
    call.transaction(async (tx) => readFamily(tx, await createFamily(tx, call.user, call.body))),
  ),
  route(api.updateFamily, (call) =>
    call.transaction(async (tx) => {
      await updateFamily(tx, call.user, call.params.id, call.body);
      return readFamily(tx, call.params.id);
    }),
  ),
  route(api.dissolveFamily, (call) => call.transaction((tx) => dissolveFamily(tx, call.user, call.params.id))),
];
