// What each viewer may see of a request.
import { cairoDay, cairoTime } from '../../../contract/rules/cairo-time.ts';
import { firstName } from '../../../contract/rules/input.ts';
import { nameIn } from '../../../contract/rules/lang.ts';
import { commissionOn, toPounds } from '../../../contract/rules/money.ts';
import type { Relation } from '../../../contract/rules/lifecycles/request.ts';
import type { RequestSummary, ServiceRequest } from '../../../contract/api/requests/requests.ts';
import type { Actor, Scope } from '../../platform/context.ts';
import { notFound } from '../../platform/refusal.ts';
import { toVoiceNote } from '../media/voice-notes.ts';
import { readWorker } from '../workers/queries.ts';
import { readBill } from './bill.ts';
import { readLeftovers } from './leftovers.ts';
import { toPhoto } from '../media/photos.ts';
import { readRequestRow, relationOf, type RequestRow, stateOf } from './request-rows.ts';

const seesAll = (relation: Relation) => relation === 'owner' || relation === 'admin';

export function toSummary(scope: Scope, row: RequestRow, viewer: Actor): RequestSummary {
  const relation = relationOf(row, viewer);
  if (!relation) throw notFound();

  const state = stateOf(scope, row, relation);
  const isParty = relation !== 'formerWorker' && relation !== 'matchingWorker';
  const booking = isParty ? row.booking : null;
  const seesContacts = seesAll(relation) || state.priceConfirmed;
  const isOnClock =
    booking?.status === 'open' && !row.hasOpenCase && (!booking.priceConfirmed || booking.progress === 'finished');

  return {
    id: row.id,
    serviceId: row.serviceId,
    serviceName: nameIn(scope.lang, row),
    customerId: relation === 'matchingWorker' && !row.hasHistory ? null : row.customerId,
    description: row.description,
    voiceNote: toVoiceNote(scope, row.voiceNote),
    notes: row.notes,
    termsVersion: row.termsVersion,
    photos: row.photos.map((photo) => toPhoto(scope, photo)),
    userName: seesContacts ? row.userName : firstName(row.userName),
    phone: seesContacts ? row.phone : null,
    address: seesContacts ? row.address : null,
    city: row.city,
    area: row.area,
    price: toPounds(booking?.price ?? row.price),
    // An approved extra makes it a repair.
    isInspection: row.isInspection && !booking?.extrasTotal,
    paymentMethod: booking?.paymentMethod ?? (isParty ? row.paymentMethod : null),
    minRating: row.minRating,
    maxRating: row.maxRating,
    serviceDate: cairoDay(row.startsAt),
    preferredTime: cairoTime(row.startsAt),
    startsAt: row.startsAt.toISOString(),
    isDeclined: row.status === 'pending' && row.isDeclined,
    workerId: booking?.workerId ?? (isParty ? row.namedWorkerId : null),
    dueAt: isOnClock ? new Date(booking.dueAt).toISOString() : null,
    hasClash:
      row.hasClash && relation !== 'formerWorker' && (row.status === 'pending' || row.status === 'waitingForExecution'),
    awaitsAnswer: awaitedOf(row, relation),
    offerCount: seesAll(relation) ? row.offerCount : null,
    ownOffer: row.ownOffer && {
      ...row.ownOffer,
      price: toPounds(row.ownOffer.price),
      voiceNote: toVoiceNote(scope, row.ownOffer.voiceNote),
    },
    repostedAs: seesAll(relation) ? row.repostedAs : null,
    createdAt: row.createdAt.toISOString(),
    ...state,
    relation,
  };
}

function awaitedOf({ hasOpenExtra, openPaymentsBy }: RequestRow, relation: Relation): RequestSummary['awaitsAnswer'] {
  if (relation !== 'owner' && relation !== 'bookedWorker') return null;
  if (relation === 'owner' && hasOpenExtra) return 'extra';
  return openPaymentsBy.some((by) => by !== relation) ? 'payment' : null;
}

export async function viewRequest(scope: Scope, viewer: Actor, id: number): Promise<ServiceRequest> {
  const row = await readRequestRow(scope, id, viewer);
  const summary = toSummary(scope, row, viewer);
  const { workerId, relation, priceConfirmed, isRated } = summary;
  const owes = (relation === 'bookedWorker' || relation === 'admin') && row.booking;
  const bill = row.booking && relation !== 'formerWorker' ? await readBill(scope, row.booking, row.city) : null;

  return {
    ...summary,
    bill,
    orderId: bill?.orders[0]?.id ?? null,
    leftovers: await readLeftovers(scope, id, viewer),
    worker: workerId
      ? { ...(await readWorker(scope, workerId)), phone: priceConfirmed ? row.workerPhone : null }
      : null,
    commission: owes ? toPounds(commissionOn(owes.price, owes.commissionBasisPoints)) : null,
    rating: isRated
      ? ((await scope.db
          .selectFrom('reviews')
          .select(['rating', 'comment'])
          .where((eb) => eb.and({ requestId: id, isRemoved: false }))
          .executeTakeFirst()) ?? null)
      : null,
    timeline: await readTimeline(scope, id, seesAll(relation) ? undefined : viewer.id),
  };
}

async function readTimeline({ db }: Scope, requestId: number, onlyWorkerId: string | undefined) {
  let query = db
    .selectFrom('requestEvents as events')
    .leftJoin('bookings', 'bookings.id', 'events.bookingId')
    .select(['events.id', 'events.bookingId', 'kind', 'mover', 'note', 'at'])
    .where('events.requestId', '=', requestId)
    .orderBy('events.id');
  if (onlyWorkerId)
    query = query.where((eb) => eb('bookings.id', 'is', null).or('bookings.workerId', '=', onlyWorkerId));
  return (await query.execute()).map((event) => ({
    ...event,
    // Why she cancelled an open request is told to those whom it concerned, not left for all who ever offered.
    note: onlyWorkerId && !event.bookingId ? null : event.note,
    at: event.at.toISOString(),
  }));
}
