import * as moves from '../../../../contract/api/projects/moves.ts';
import { getLastQuote } from '../../../../contract/api/projects/quotes.ts';
import type { Actor, Tx } from '../../../platform/context.ts';
import { route } from '../../../platform/http/route.ts';
import type { JobChange, LockedJob } from '../../jobs/moves.ts';
import { acceptStage, sayMissing } from '../../jobs/stages/answer-stage.ts';
import { deliverStage } from '../../jobs/stages/deliver-stage.ts';
import { findRequestOfStage } from '../../jobs/stages/stage-rows.ts';
import { askToStop, goOn } from '../../jobs/stages/stop-project.ts';
import { moveJob } from '../booking/follow-job.ts';
import { jobRoute, moveRoute } from '../move-route.ts';
import { releaseIfSuspended } from '../release-account.ts';
import { inviteWorker } from './invite-worker.ts';
import { findLastQuote } from './quote-view.ts';

/** A stage is moved through its request, as any move of a job is. Gives the request's id. */
async function onStage(tx: Tx, user: Actor, id: number, action: (job: LockedJob) => Promise<JobChange | void>) {
  const requestId = await findRequestOfStage(tx, id);
  await moveJob(tx, user, requestId, async (job) => {
    await releaseIfSuspended(tx, job);
    return action(job);
  });
  return requestId;
}

export const projectRoutes = [
  route(getLastQuote, (call) => findLastQuote(call, call.user.id, call.query.serviceId)),
  moveRoute(moves.inviteWorker, inviteWorker),

  moveRoute(moves.deliverStage, (tx, worker, id, { photoIds }) =>
    onStage(tx, worker, id, (job) => deliverStage(tx, job, id, photoIds)),
  ),
  moveRoute(moves.acceptStage, (tx, customer, id) => onStage(tx, customer, id, (job) => acceptStage(tx, job, id))),
  moveRoute(moves.sayMissing, (tx, customer, id, missing) =>
    onStage(tx, customer, id, (job) => sayMissing(tx, job, id, missing)),
  ),
  jobRoute(moves.stopProject, askToStop),
  jobRoute(moves.goOn, goOn),
];
