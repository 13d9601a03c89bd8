import { type CustomerAgenda, type WaitingReason, waitingReasons } from '../../../../contract/api/requests/agenda.ts';
import type { RequestSummary } from '../../../../contract/api/requests/requests.ts';
import { after, cairoDay, DAY, startOfDay } from '../../../../contract/rules/cairo-time.ts';
import type { Actor, Scope } from '../../../platform/context.ts';
import { readBill } from '../../jobs/bill/bill.ts';
import type { JobRow } from '../../jobs/job-rows.ts';
import { selectUnsettledJobs } from '../../jobs/views/unsettled-jobs.ts';
import { readWorker } from '../../workers/queries.ts';
import { statusGroups } from '../views/list-requests.ts';
import { readSummaries } from '../views/request-summary.ts';

/** A job can be rated later too, but the home page stops asking. */
const ASKS_FOR_RATING = 3 * DAY;

export async function readCustomerAgenda(scope: Scope, customer: Actor): Promise<CustomerAgenda> {
  const { db, now } = scope;
  const unsettled = selectUnsettledJobs(db, customer.id, after(now, -ASKS_FOR_RATING));
  const rows = await db
    .selectFrom('requests')
    .select('id')
    .where('customerId', '=', customer.id)
    .where((eb) => eb('status', 'in', statusGroups.open).or('id', 'in', unsettled))
    .orderBy('startsAt')
    .orderBy('id')
    .execute();
  const found = await readSummaries(
    scope,
    customer,
    rows.map(({ id }) => id),
  );

  const today = startOfDay(cairoDay(now));
  // A visit that has begun may overrun until the day ends.
  const isOverdue = (job: JobRow | undefined) =>
    isToBeDone(job) && job.visit.endsAt <= (job.visit.progress === 'booked' ? now : today);
  const [next, ...later] = found
    .flatMap(({ summary, job }) => (isToBeDone(job) && !isOverdue(job) ? { request: summary, job } : []))
    .toSorted((a, b) => rankOf(a.job, now) - rankOf(b.job, now));
  const waiting = found.flatMap(({ summary: request, job }) => {
    const reason = reasonToAnswer(request) ?? (isOverdue(job) && !request.hasOpenCase ? 'overdue' : undefined);
    return reason ? { reason, request } : [];
  });
  const projects = [];
  for (const { summary, job } of found) {
    if (job && hasBegun(job) && !reasonToAnswer(summary))
      projects.push({ ...summary, due: (await readBill(scope, job)).due });
  }

  return {
    nextVisit: next ? { request: next.request, worker: await readWorker(scope, next.job.workerId) } : null,
    laterVisitCount: later.length,
    projects,
    waiting: waiting.toSorted((a, b) => waitingReasons.indexOf(a.reason) - waitingReasons.indexOf(b.reason)),
  };
}

/** A project whose worker has come is no longer a visit to wait for. */
function hasBegun(job: JobRow | undefined): boolean {
  return job?.status === 'open' && job.stageTotals !== null && job.visit.progress === 'arrived';
}

function isToBeDone(job: JobRow | undefined): job is JobRow {
  return job?.status === 'open' && job.priceConfirmed && job.visit.progress !== 'finished' && !hasBegun(job);
}

/** Lowest first. A worker who is on the way comes first, and a visit that overruns must not hide one still to come. */
function rankOf({ visit }: JobRow, now: Date): number {
  if (visit.progress === 'onTheWay') return 0;
  return visit.endsAt > now ? 1 : 2;
}

function reasonToAnswer(request: RequestSummary): WaitingReason | undefined {
  if (request.status === 'pending') {
    if (request.kind === 'urgent') return 'urgentCall';
    if (request.kind === 'menu' || request.isDeclined || request.needsNewDate) return 'noWorker';
    return request.offerCount ? 'offers' : undefined;
  }
  if (request.awaitsAnswer && request.awaitsAnswer !== 'payment') return request.awaitsAnswer;
  if (request.dateProposal?.by === 'bookedWorker') return 'newTime';
  if (request.status !== 'completed' && request.progress === 'finished' && !request.hasOpenCase) return 'finished';
  if (request.awaitsAnswer === 'payment') return 'payment';
  return request.status === 'completed' && !request.isRated ? 'rating' : undefined;
}
