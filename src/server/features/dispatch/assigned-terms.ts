import { after, DAY, MINUTE } from '../../../contract/rules/cairo-time.ts';
import { limits } from '../../../contract/rules/limits.ts';
import type { Scope } from '../../platform/context.ts';
import { badField } from '../../platform/refusal.ts';
import { type JobRow, readJob } from '../jobs/job-rows.ts';
import type { AssignedTerms } from '../requests/assignments/tables.ts';
import { findMenuBooking } from '../requests/menu-jobs/menu-booking.ts';
import type { RequestRow } from '../requests/request-rows.ts';

/** A request with what an assignment would book on it. */
export interface Wanted {
  request: RequestRow;
  job: JobRow | undefined;
  terms: AssignedTerms;
}

/**
 * Staff never set a price. It is the request's, or the one agreed for its job, without the extras that were agreed
 * with that job's worker. Work whose time has come is wanted as soon as a worker can.
 */
export async function readWanted(scope: Scope, request: RequestRow, otherStart?: Date): Promise<Wanted> {
  const job = request.jobId ? await readJob(scope, request.jobId) : undefined;
  const menu = request.kind === 'menu' ? await findMenuBooking(scope, request.id) : undefined;
  const ownStart = job?.visit.startsAt ?? request.startsAt;
  // The start of an urgent visit is only its worker's promised arrival, unless it has been moved to a later time.
  const soonest = scope.now.getTime() + (request.kind === 'urgent' ? limits.etaMinutes * MINUTE : 0);

  const terms = {
    startsAt: otherStart ?? (ownStart.getTime() > soonest ? ownStart : null),
    minutes: job?.visit.minutes ?? menu?.minutes ?? limits.usualVisitMinutes,
    price: job ? job.price - job.extrasTotal : request.price,
    paymentMethod: job?.paymentMethod ?? request.paymentMethod ?? 'cash',
    warrantyDays: job?.warrantyDays ?? menu?.warrantyDays ?? 0,
  };
  return { request, job, terms };
}

/** Further than this, a date is taken to be mistyped. */
const FURTHEST_START = 366 * DAY;

export function readNewStart({ now }: Scope, instant: string): Date {
  const startsAt = new Date(instant);
  if (startsAt <= now) throw badField('startsAt', 'past');
  if (startsAt > after(now, FURTHEST_START)) throw badField('startsAt', 'overAYear');
  return startsAt;
}
