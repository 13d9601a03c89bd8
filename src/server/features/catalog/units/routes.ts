import * as api from '../../../../contract/api/catalog/units.ts';
import { route } from '../../../platform/http/route.ts';
import { addUnit, deleteUnit, renameUnit } from './edit-units.ts';
import { readUnits } from './units.ts';

export const unitRoutes = [
  route(api.listUnits, (call) => readUnits(call)),
  route(api.addUnit, (call) => call.transaction((tx) => addUnit(tx, call.user, call.body))),
  route(api.renameUnit, (call) => call.transaction((tx) => renameUnit(tx, call.user, call.params.id, call.body))),
  route(api.deleteUnit, (call) => call.transaction((tx) => deleteUnit(tx, call.user, call.params.id))),
];
