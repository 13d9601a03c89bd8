import * as api from '../../../contract/api/dispatch/dispatch.ts';
import type { Exclusion } from '../../../contract/rules/dispatch.ts';
import type { Actor, Context, Tx } from '../../platform/context.ts';
import { route } from '../../platform/http/route.ts';
import { viewRequest } from '../requests/views/request-view.ts';
import { assign, reassign } from './assign.ts';
import { boardRoutes } from './board/routes.ts';
import { demandRoutes } from './demand/routes.ts';
import { moveTime } from './move-time.ts';
import { readDispatch, readMatching } from './read-dispatch.ts';
import { widen } from './widen.ts';
import { withdrawAssignment } from './withdraw-assignment.ts';

export const dispatchRoutes = [
  route(api.getMatching, (call) => readMatching(call, call.params.id)),
  route(api.getDispatch, (call) => readDispatch(call, call.params.id, call.query)),
  route(api.assign, (call) => asClerk(call, assign)),
  route(api.reassign, (call) => asClerk(call, reassign)),
  route(api.withdrawAssignment, (call) => asClerk(call, withdrawAssignment)),
  route(api.widen, (call) => asClerk(call, widen)),
  route(api.moveTime, (call) => asClerk(call, moveTime)),
  ...boardRoutes,
  ...demandRoutes,
];

/** Runs an action whose events name the clerk, and answers with the request and the action's warnings. */
async function asClerk<Form>(
  call: Context & { user: Actor; params: { id: number }; body: Form },
  action: (tx: Tx, clerk: Actor, id: number, form: Form) => Promise<Exclusion[] | void>,
) {
  const { user, params, body } = call;
  const warnings = await call.transaction((tx) => action({ ...tx, clerkId: user.id }, user, params.id, body));
  return { ...(await viewRequest(call, user, params.id)), warnings: warnings ?? [] };
}
