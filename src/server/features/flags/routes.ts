import * as api from '../../../contract/api/flags/flags.ts';
import { route } from '../../platform/http/route.ts';
import { decideFlag } from './decide-flag.ts';
import { listFlags, readFlag } from './queries.ts';
import { raiseFlag } from './raise-flag.ts';
import { withReview } from './rating-parts.ts';

export const flagRoutes = [
  route(api.raiseFlag, async ({ transaction, user, body }) => ({
    id: await transaction((tx) => raiseFlag(tx, user, body)),
  })),
  route(api.listFlags, (call) => listFlags(call, call.query)),
  route(api.getFlag, async (call) => withReview(call, await readFlag(call, call.params.id))),
  route(api.decideFlag, ({ transaction, user, params, body }) =>
    transaction((tx) => decideFlag(tx, user, params.id, body)),
  ),
];
