import * as admin from '../../../contract/api/requests/admin.ts';
import * as moves from '../../../contract/api/requests/moves.ts';
import * as api from '../../../contract/api/requests/requests.ts';
import { route } from '../../platform/http/route.ts';
import { confirmRequest } from './booking/confirm-request.ts';
import { declineRequest } from './booking/decline-request.ts';
import { cancelRequest, removeRequest } from './cancel-request.ts';
import { moveRoute } from './move-route.ts';
import { recordOpening } from './outreach/record-outreach.ts';
import { changeRequest } from './posting/change-request.ts';
import { editRequest } from './posting/edit-request.ts';
import { openToAll } from './posting/open-to-all.ts';
import { postRequest } from './posting/post-request.ts';
import { repostRequest } from './posting/repost-request.ts';
import { listAllRequests } from './views/admin-requests.ts';
import { listRequests } from './views/list-requests.ts';
import { countRequestMatches } from './views/request-matches.ts';
import { viewRequest } from './views/request-view.ts';
import { countTabs } from './views/worker-tabs.ts';

export const requestRoutes = [
  route(api.listRequests, (call) => listRequests(call, call.user, call.query)),
  route(api.countTabs, (call) => countTabs(call, call.user)),
  route(api.getRequest, async (call) => {
    const request = await viewRequest(call, call.user, call.params.id);
    await recordOpening(call, call.user, request);
    return request;
  }),
  route(api.countRequestMatches, (call) => countRequestMatches(call, call.user, call.params.id, call.query)),
  route(api.postRequest, async (call) =>
    viewRequest(call, call.user, await call.transaction((tx) => postRequest(tx, call.user, call.body))),
  ),
  moveRoute(api.editRequest, editRequest),
  moveRoute(api.changeRequest, changeRequest),
  moveRoute(moves.openToAll, openToAll),
  moveRoute(moves.cancel, cancelRequest),
  moveRoute(moves.repost, repostRequest),

  moveRoute(moves.confirm, confirmRequest),
  route(moves.decline, ({ transaction, user, params, body }) =>
    transaction((tx) => declineRequest(tx, user, params.id, body)),
  ),

  route(admin.listAllRequests, (call) => listAllRequests(call, call.user, call.query)),
  moveRoute(admin.removeRequest, removeRequest),
];
