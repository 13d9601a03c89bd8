// What a job adds to the summary of its request.
import type { RequestSummary } from '../../../../contract/api/requests/requests.ts';
import type { Relation } from '../../../../contract/rules/lifecycles/lifecycle.ts';
import { toPounds } from '../../../../contract/rules/money.ts';
import type { Scope } from '../../../platform/context.ts';
import { amountToPay } from '../amount-to-pay.ts';
import { type JobRow, jobStateOf } from '../job-rows.ts';
import { isStillInspection } from './job-view.ts';

export const withoutJob = {
  priceConfirmed: false,
  progress: null,
  arrivesAt: null,
  dateProposal: null,
  dueAt: null,
  awaitsAnswer: null,
  hasOpenCase: false,
  hasOpenClaim: false,
  isRated: false,
  isUnderWarranty: false,
  staging: null,
} satisfies Partial<RequestSummary>;

/** These replace what the request itself says. */
type Agreed = 'price' | 'couponDiscount' | 'isInspection' | 'paymentMethod' | 'workerId' | 'hasClash';

export function summarizeJob(
  scope: Scope,
  job: JobRow,
  relation: Relation,
): Pick<RequestSummary, Agreed | keyof typeof withoutJob> {
  const { status: _status, relation: _relation, ...state } = jobStateOf(scope, job, relation);
  return {
    ...state,
    price: toPounds(amountToPay(job)),
    couponDiscount: toPounds(job.couponDiscount),
    isInspection: isStillInspection(job),
    paymentMethod: job.paymentMethod,
    workerId: job.workerId,
    hasClash: job.hasClash,
    arrivesAt: job.visit.arrivesAt?.toISOString() ?? null,
    dueAt: shownDeadlineOf(job)?.toISOString() ?? null,
    awaitsAnswer: awaitedOf(job, relation),
  };
}

/** When an unconfirmed price lapses, or finished work completes itself. */
function shownDeadlineOf({ hasOpenCase, confirmBy, visit }: JobRow): Date | null {
  if (hasOpenCase) return null;
  return visit.progress === 'finished' ? visit.dueAt : confirmBy;
}

function awaitedOf(job: JobRow, relation: Relation): RequestSummary['awaitsAnswer'] {
  const { stopAskedBy, stageTotals, hasOpenExtra, openPaymentsBy } = job;
  if (relation !== 'owner' && relation !== 'bookedWorker') return null;
  if (stopAskedBy && stopAskedBy !== relation) return 'stop';
  if (relation === 'owner' && stageTotals?.deliveredCount) return 'stage';
  if (relation === 'owner' && hasOpenExtra) return 'extra';
  return openPaymentsBy.some((by) => by !== relation) ? 'payment' : null;
}
