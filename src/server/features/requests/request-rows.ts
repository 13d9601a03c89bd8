// One query reads a request with all that decides who may see it and what they may do.
import { type Expression, type InferResult, type Selectable, sql } from 'kysely';
import { jsonArrayFrom, jsonObjectFrom } from 'kysely/helpers/postgres';
import { cairoDay } from '../../../contract/rules/cairo-time.ts';
import type { OfferStatus, Relation, RequestState } from '../../../contract/rules/lifecycles/request.ts';
import type { Actor, Scope } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { type Blanks, precompile } from '../../platform/db/precompile.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/refusal.ts';
import { voiceNoteIn } from '../media/voice-notes.ts';
import { matchingWorkers } from '../workers/matching.ts';
import { clashOf } from './clashes.ts';
import { hasDayPassed, lastDayOfWarranty } from './schedule.ts';

type WorkerId = string | null | Expression<string | null>;

/** Conditions on a `requests` row, about one worker. */
export function aboutWorker(db: Db, workerId: WorkerId) {
  const his = sql`request_id = requests.id and worker_id = ${workerId}`;
  const matching = matchingWorkers(db, {
    serviceId: sql.ref('requests.serviceId'),
    city: sql.ref('requests.city'),
    minRating: sql.ref('requests.minRating'),
    maxRating: sql.ref('requests.maxRating'),
  }).where('workers.userId', '=', workerId);
  const hasOffer = (...statuses: OfferStatus[]) =>
    sql<boolean>`exists (select from offers where ${his} and status in (${sql.join(statuses.map((status) => sql.lit(status)))}))`;

  const isUnanswered = sql<boolean>`(requests.status = 'pending' and not exists (select from request_dismissals where ${his}))`;
  const ways = [
    // The match implies the first two conditions. They let an index find his trades and governorates.
    sql<boolean>`(requests.named_worker_id is null
      and requests.service_id = any(array(select service_id from worker_services where worker_id = ${workerId}))
      and requests.city = any(array(select city from worker_cities where worker_id = ${workerId}))
      and exists ${matching})`,
    // An offer that he has made stays his to change, even if his rating has since left her range.
    sql<boolean>`(requests.named_worker_id is null and ${hasOffer('pending', 'setAside')})`,
    sql<boolean>`requests.named_worker_id = ${workerId}`,
  ];

  return {
    hasOffer,
    isCandidate: sql<boolean>`(${isUnanswered} and (${sql.join(ways, sql` or `)}) is true)`,
    /** The same, as alternatives. Each can use an index, which they cannot when joined by "or". */
    waysToBeCandidate: ways.map((way) => sql<boolean>`(${isUnanswered} and ${way})`),
    // She rejected his offer for these very terms. A direct request goes on waiting for him all the same.
    isTurnedDown: sql<boolean>`(requests.named_worker_id is null
      and exists (select from offers where ${his} and status = 'rejected' and terms_version = requests.terms_version))`,
    hasHistory: sql<boolean>`(exists (select from offers where ${his}) or exists (select from bookings where ${his}))`,
  };
}

/** The columns about "the worker" are about the viewer when he is one. */
export function selectRequests(db: Db, viewer: Actor | 'clock' = 'clock') {
  return selectFor(db, workerIdOf(viewer));
}

function workerIdOf(viewer: Actor | 'clock'): string | null {
  return viewer !== 'clock' && viewer.role === 'Worker' ? viewer.id : null;
}

function selectFor(db: Db, workerId: WorkerId) {
  const { isCandidate, hasHistory } = aboutWorker(db, workerId);

  return db
    .selectFrom('requests')
    .innerJoin('services', 'services.id', 'requests.serviceId')
    .leftJoin('bookings', (join) =>
      join.onRef('bookings.requestId', '=', 'requests.id').on(sql<boolean>`bookings.status in ('open', 'completed')`),
    )
    .leftJoin('users as worker', (join) =>
      join.on(sql<boolean>`worker.id = coalesce(bookings.worker_id, requests.named_worker_id)`),
    )
    .selectAll('requests')
    .select((eb) => [
      'services.nameAr',
      'services.nameEn',
      'worker.name as workerName',
      'worker.phone as workerPhone',
      sql<StoredBooking | null>`to_json(bookings)`.as('booking'),
      sql<boolean>`exists (select from cases where request_id = requests.id and closed_at is null)`.as('hasOpenCase'),
      sql<boolean>`exists (select from cases
        where request_id = requests.id and closed_at is null and origin = 'warranty')`.as('hasOpenClaim'),
      sql<boolean>`exists (select from reviews where request_id = requests.id)`.as('isRated'),
      sql<boolean>`exists (select from request_dismissals
        where request_id = requests.id and worker_id = requests.named_worker_id)`.as('isDeclined'),
      sql<boolean>`exists (select from extras where booking_id = bookings.id and status = 'asked')`.as('hasOpenExtra'),
      sql<Relation[]>`array(select recorded_by from job_payments
        where booking_id = bookings.id and status = 'recorded')`.as('openPaymentsBy'),
      sql<number>`(select count(*) from offers where request_id = requests.id and status = 'pending')`.as('offerCount'),
      clashOf(sql`coalesce(${workerId}, worker.id)`).as('hasClash'),
      voiceNoteIn('requests.voiceNoteId').as('voiceNote'),
      isCandidate.as('isCandidate'),
      hasHistory.as('hasHistory'),
      jsonArrayFrom(
        eb
          .selectFrom('requestPhotos')
          .select(['requestPhotos.id', 'fileKey'])
          .whereRef('requestPhotos.requestId', '=', 'requests.id')
          .orderBy('requestPhotos.id'),
      ).as('photos'),
      jsonObjectFrom(
        eb
          .selectFrom('offers')
          .select(['offers.id', 'version', 'offers.status', 'message', 'offers.price'])
          .select(voiceNoteIn('offers.voiceNoteId').as('voiceNote'))
          .whereRef('offers.requestId', '=', 'requests.id')
          .where('offers.workerId', '=', workerId)
          .orderBy('offers.id', 'desc')
          .limit(1),
      ).as('ownOffer'),
    ]);
}

/** As JSON carries it. */
type StoredBooking = Omit<Selectable<Tables['bookings']>, 'dueAt' | 'proposedStartsAt' | 'createdAt' | 'endedAt'> & {
  dueAt: string;
  proposedStartsAt: string | null;
  endedAt: string | null;
};

export type RequestRow = InferResult<ReturnType<typeof selectRequests>>[number];

const findByIds = precompile((db, { ids, workerId }: Blanks<{ ids: number[]; workerId: string | null }>) =>
  selectFor(db, workerId).where('requests.id', '=', db.fn.any(ids)),
);

/** In the order of the ids. */
export async function readRequestRows(scope: Scope, ids: number[], viewer: Actor | 'clock'): Promise<RequestRow[]> {
  const rows = await findByIds(scope, { ids, workerId: workerIdOf(viewer) });
  return rows.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

export async function readRequestRow(scope: Scope, id: number, viewer: Actor | 'clock' = 'clock'): Promise<RequestRow> {
  const [row] = await readRequestRows(scope, [id], viewer);
  if (!row) throw notFound();
  return row;
}

/** Null when the viewer may not know that the request exists. */
export function relationOf(row: RequestRow, viewer: Actor): Relation | null {
  if (viewer.role === 'Admin') return 'admin';
  if (viewer.role === 'Customer') return row.customerId === viewer.id ? 'owner' : null;
  if (row.booking?.workerId === viewer.id) return 'bookedWorker';
  const isNamed = row.namedWorkerId === viewer.id;
  if (row.isCandidate) return isNamed ? 'namedWorker' : 'matchingWorker';
  return isNamed || row.hasHistory ? 'formerWorker' : null;
}

export function stateOf({ now }: Scope, row: RequestRow, relation: RequestState['relation']): RequestState {
  // Another worker's booking is not his to know about.
  const booking = relation === 'formerWorker' ? null : row.booking;
  return {
    status: row.status,
    relation,
    isDirect: row.namedWorkerId !== null,
    needsNewDate: row.status === 'pending' && hasDayPassed(row.startsAt, now),
    priceConfirmed: booking?.priceConfirmed ?? false,
    progress: booking?.progress ?? null,
    dateProposal:
      booking?.proposedBy && booking.proposedStartsAt
        ? { by: booking.proposedBy, startsAt: new Date(booking.proposedStartsAt).toISOString() }
        : null,
    hasOpenCase: booking !== null && row.hasOpenCase,
    hasOpenClaim: booking !== null && row.hasOpenClaim,
    isRated: booking !== null && row.isRated,
    isUnderWarranty: cairoDay(now) <= ((booking && lastDayOfWarranty(booking)) ?? ''),
  };
}
