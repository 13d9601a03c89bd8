// The moves of a job. The API reaches a job through its request, so their routes are here and not with the jobs.
import * as cases from '../../../../contract/api/jobs/cases.ts';
import * as bill from '../../../../contract/api/requests/bill-moves.ts';
import * as moves from '../../../../contract/api/requests/moves.ts';
import { route } from '../../../platform/http/route.ts';
import type { Refusal } from '../../../platform/refusal.ts';
import { declineExtra, withdrawExtra } from '../../jobs/bill/answer-extra.ts';
import { askExtra } from '../../jobs/bill/ask-extra.ts';
import { readCase } from '../../jobs/cases/case-queries.ts';
import { claimWarranty, reportProblem } from '../../jobs/cases/open-case.ts';
import { completeJob } from '../../jobs/endings/complete-job.ts';
import { giveUp } from '../../jobs/endings/give-up.ts';
import { takeBackPrice } from '../../jobs/lower-price.ts';
import { confirmPayment, disputePayment, withdrawPayment } from '../../jobs/payments/answer-payment.ts';
import { recordPayment, recordReturn } from '../../jobs/payments/record-payment.ts';
import { keepPayment, reversePayment } from '../../jobs/payments/reverse-payment.ts';
import { raiseAlert, sayRunningLate } from '../../jobs/visits/alerts/raise-alert.ts';
import { arrive } from '../../jobs/visits/arrive.ts';
import { proposeDate } from '../../jobs/visits/move-date.ts';
import { denyFinish, finishVisit, setOff } from '../../jobs/visits/report-progress.ts';
import { rateJob } from '../../reviews/rate-job.ts';
import { jobRoute, moveRoute, orderingRoute } from '../move-route.ts';
import { lockRequest } from '../moves.ts';
import { callOffInspections } from '../projects/call-off-inspections.ts';
import { releaseIfSuspended } from '../release-account.ts';
import { viewRequest } from '../views/request-view.ts';
import { answerDate } from './answer-date.ts';
import { approveExtra } from './approve-extra.ts';
import { moveJob, moveJobOf } from './follow-job.ts';
import { ruleOnCase } from './rule-on-case.ts';

export const jobMoveRoutes = [
  jobRoute(moves.takeBack, takeBackPrice),
  moveRoute(moves.giveUp, async (tx, worker, id, input) => {
    const request = await lockRequest(tx, worker, id);
    await moveJobOf(tx, request, (job) => giveUp(tx, job, input));
    await callOffInspections(tx, request, (workerId) => workerId === worker.id);
  }),
  jobRoute(moves.complete, completeJob),
  jobRoute(moves.rate, rateJob),

  jobRoute(moves.proposeDate, proposeDate),
  jobRoute(moves.answerDate, answerDate),
  jobRoute(moves.setOff, setOff),
  jobRoute(moves.sayRunningLate, sayRunningLate),
  jobRoute(moves.sayNobodyHome, (tx, job) => raiseAlert(tx, job, 'nobodyHome')),
  jobRoute(moves.sayWorkerLate, (tx, job) => raiseAlert(tx, job, 'workerLate')),
  jobRoute(moves.sayWorkerAbsent, (tx, job) => raiseAlert(tx, job, 'workerAbsent')),
  route(moves.arrive, async (call) => {
    const { user, params, body } = call;
    const { wrongCode } = await call.transaction(async (tx) => {
      const result: { wrongCode?: Refusal } = {};
      await moveJob(tx, user, params.id, async (job) => {
        result.wrongCode = await arrive(tx, job, body);
      });
      return result;
    });
    if (wrongCode) throw wrongCode;
    return viewRequest(call, user, params.id);
  }),
  jobRoute(moves.finish, finishVisit),
  jobRoute(moves.denyFinish, async (tx, job, answer) => {
    await denyFinish(tx, job, answer);
    await releaseIfSuspended(tx, job);
  }),

  jobRoute(bill.askExtra, askExtra),
  orderingRoute(bill.approveExtra, approveExtra),
  moveRoute(bill.declineExtra, declineExtra),
  moveRoute(bill.withdrawExtra, withdrawExtra),
  jobRoute(bill.recordPayment, recordPayment),
  moveRoute(bill.returnPayment, recordReturn),
  moveRoute(bill.confirmPayment, confirmPayment),
  moveRoute(bill.disputePayment, disputePayment),
  moveRoute(bill.withdrawPayment, withdrawPayment),
  moveRoute(bill.reversePayment, reversePayment),
  moveRoute(bill.keepPayment, keepPayment),

  jobRoute(moves.report, reportProblem),
  jobRoute(moves.claimWarranty, claimWarranty),
  route(cases.resolveCase, ({ transaction, user, params, body }) =>
    transaction(async (tx) => {
      await ruleOnCase(tx, user, params.id, body);
      return readCase(tx, params.id);
    }),
  ),
];
