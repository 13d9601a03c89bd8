import * as moves from '../../../../contract/api/projects/moves.ts';
import { getLastQuote } from '../../../../contract/api/projects/quotes.ts';
import { route } from '../../../platform/http/route.ts';
import { acceptStage, sayMissing } from '../../jobs/stages/answer-stage.ts';
import { deliverStage } from '../../jobs/stages/deliver-stage.ts';
import { askToStop, goOn } from '../../jobs/stages/stop-project.ts';
import { jobRoute, moveRoute } from '../move-route.ts';
import { inviteWorker } from './invite-worker.ts';
import { onStage } from './on-stage.ts';
import { findLastQuote } from './quote-view.ts';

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
