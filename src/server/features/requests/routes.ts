import * as moves from '../../../contract/api/requests/moves.ts';
import * as admin from '../../../contract/api/requests/admin.ts';
import * as api from '../../../contract/api/requests/requests.ts';
import { route } from '../../platform/http/route.ts';
import { listAllRequests } from './lists/admin-requests.ts';
import { cancelRequest, removeRequest } from './cancel-request.ts';
import { confirmRequest } from './confirm-request.ts';
import { declineRequest } from './decline-request.ts';
import { editRequest } from './edit-request.ts';
import { listRequests } from './lists/list-requests.ts';
import { moveRoute } from './move-route.ts';
import { openToAll } from './open-to-all.ts';
import { postRequest } from './post-request.ts';
import { repostRequest } from './repost-request.ts';
import { viewRequest } from './request-view.ts';
import { countTabs } from './lists/worker-tabs.ts';

export const requestRoutes = [
  route(api.listRequests, (call) => listRequests(call, call.user, call.query)),
  route(api.countTabs, (call) => countTabs(call, call.user)),
  route(api.getRequest, (call) => viewRequest(call, call.user, call.params.id)),
  route(api.postRequest, async (call) =>
    viewRequest(call, call.user, await call.transaction((tx) => postRequest(tx, call.user, call.body))),
  ),
  moveRoute(api.editRequest, editRequest),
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
