// The time of an offer: its request's, unless it names its own.
import { sql } from 'kysely';
import type { NewOffer } from '../../../../contract/api/requests/offers.ts';
import { CAIRO } from '../../../../contract/rules/cairo-time.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import type { Tx } from '../../../platform/context.ts';
import type { Given } from '../../../platform/db/given.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { findTimeTaken, isTimeTaken } from '../../jobs/visits/busy-times.ts';
import { firstTakenDay } from '../../jobs/visits/further-days.ts';
import { checkIsAhead, readSlot } from '../../jobs/visits/slots.ts';
import type { RequestRow } from '../request-rows.ts';

/** Of an `offers` row that is joined to its request. */
export const offerTime = {
  workerId: sql.ref<string>('offers.workerId'),
  startsAt: sql<Date>`coalesce(offers.starts_at, requests.starts_at)`,
  minutes: sql.ref<number>('offers.minutes'),
};

const hasStages = sql<boolean>`offers.stages <> '[]'`;

export const hasLostItsTime = sql<boolean>`(offers.status = 'pending' and case
  when ${hasStages} then ${firstTakenDay(offerTime.workerId, sql.ref('offers.stages'))} is not null
  else ${isTimeTaken({ ...offerTime, isFirm: false })} end)`;

/** What `OfferSummary` says about an offer's time. */
export function offerTimeColumns(now: Given<Date>) {
  const hasPassed = sql`(offers.status = 'pending' and case
    when ${hasStages} then exists (select from jsonb_to_recordset(offers.stages) as stage ("from" date)
      where stage."from" < (${now}::timestamptz at time zone ${sql.lit(CAIRO)})::date)
    when requests.project is not null then ${offerTime.startsAt} <= ${now}
    else offers.starts_at <= ${now} end) is true`;
  return [
    sql<boolean>`offers.starts_at is not null`.as('isOtherTime'),
    sql<boolean>`(${hasPassed} or ${hasLostItsTime})`.as('needsNewTime'),
  ] as const;
}

/**
 * Checks the time that a worker gives, and returns the offer's columns. An offer that names no time is taken even if the
 * worker is not free for the request's, since a released client can name none. `isTaken` then says so.
 */
export async function readOfferTime(tx: Tx, workerId: string, request: RequestRow, input: NewOffer) {
  const { serviceDate, preferredTime, minutes = limits.usualVisitMinutes } = input;
  const named = serviceDate && preferredTime ? readSlot({ serviceDate, preferredTime }) : undefined;
  const startsAt = named && named.getTime() !== request.startsAt.getTime() ? named : null;
  // A project stays open after its wished-for start, and an offer must then name a time.
  if (startsAt ?? request.project) checkIsAhead(startsAt ?? request.startsAt, tx.now);

  const isTaken = await findTimeTaken(tx, { workerId, startsAt: named ?? request.startsAt, minutes, isFirm: false });
  if (isTaken && named) throw new Refusal('offer.workerBusy', { field: 'preferredTime' });
  return { time: { startsAt, minutes }, isTaken };
}
