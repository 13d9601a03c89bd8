import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import type { RequestForm } from '../../../../contract/api/requests/requests.ts';
import type { Actor, Tx } from '../../../platform/context.ts';
import { rememberAddress } from '../../addresses/save-address.ts';
import { checkIsAhead } from '../../jobs/visits/slots.ts';
import { setRequestPhotos } from '../../media/attach-photos.ts';
import { hasReach, matchingWorkers } from '../../workers/matching.ts';
import { announceRequest } from '../announce-request.ts';
import { overtakeAssignment } from '../assignments/close-assignment.ts';
import { expiryAfterEdit, isPastItsDay } from '../expiry.ts';
import { lockAndMove, updateRequest } from '../moves.ts';
import { openStatuses, shiftOffers } from '../offers/offer-statuses.ts';
import type { RequestRow } from '../request-rows.ts';
import { namedWorkerOf, tell } from '../tell.ts';
import { termsOf } from '../terms.ts';
import { readRequestForm } from './read-request-form.ts';

export async function editRequest(tx: Tx, customer: Actor, id: number, form: RequestForm): Promise<void> {
  const old = await lockAndMove(tx, customer, id, 'edit');
  const next = await readRequestForm(tx, customer, form, { stored: old });

  const isRescheduled = next.startsAt.getTime() !== old.startsAt.getTime();
  if (isRescheduled || isPastItsDay(old, tx.now)) checkIsAhead(next.startsAt, tx.now);
  const photos = form.photoIds?.map((photoId) => ({ id: photoId })) ?? old.photos;
  const hasNewTerms = !isDeepStrictEqual(termsOf({ ...old, ...next, photos }), termsOf(old));
  const isForOtherWorkers = next.serviceId !== old.serviceId || next.city !== old.city;
  const hasMoved = next.districtId !== old.districtId;

  await updateRequest(tx, old, {
    ...next,
    project: next.project && JSON.stringify(next.project),
    termsVersion: old.termsVersion + (hasNewTerms ? 1 : 0),
    expiresAt: isRescheduled ? expiryAfterEdit(old, next, tx.now) : old.expiresAt,
  });
  if (form.photoIds) await setRequestPhotos(tx, customer.id, id, form.photoIds);

  if (hasNewTerms || next.price !== old.price) await overtakeAssignment(tx, old);
  if (isForOtherWorkers || hasMoved) await tx.db.deleteFrom('requestInvitations').where('requestId', '=', id).execute();

  // A worker is never held to a price that was given for other terms.
  const closed = await shiftOffers(tx, id, openStatuses, 'rejected', isLeftBehind(tx, old, next));
  const setAside = hasNewTerms ? await shiftOffers(tx, id, openStatuses, 'setAside') : [];
  await tell(tx, closed, old, 'offerRejected');
  await tell(tx, setAside, old, renewalNoticeOf(old, next));
  const untold = namedWorkerOf(old).filter((workerId) => ![...closed, ...setAside].includes(workerId));
  await tell(tx, untold, old, 'requestEdited');

  const isWider = next.minRating < old.minRating || next.maxRating > old.maxRating || next.price > old.price;
  if (isForOtherWorkers || hasMoved || isRescheduled || isWider) await tx.enqueue(announceRequest, { requestId: id });
  await rememberAddress(tx, customer.id, next, form, old);
}

type Target = Pick<RequestRow, 'serviceId' | 'city' | 'districtId' | 'namedWorkerId'>;

/** Of an `offers` row: the request is no longer for its worker. A reach decides where it can, and else the governorate. */
function isLeftBehind({ db }: Tx, old: Target, { serviceId, city, districtId, namedWorkerId }: Target) {
  if (serviceId !== old.serviceId) return sql.lit(true);
  const byGovernorate = sql.lit(city !== old.city);
  if (districtId === null || namedWorkerId) return byGovernorate;

  const workerId = sql.ref<string>('offers.workerId');
  const isOutOfReach =
    districtId === old.districtId
      ? sql.lit(false)
      : sql`not exists ${matchingWorkers(db, { serviceId, city, districtId }, workerId)}`;
  return sql<boolean>`case when ${hasReach(workerId)} then ${isOutOfReach} else ${byGovernorate} end`;
}

function renewalNoticeOf(old: { isInspection: boolean }, next: { isInspection: boolean }) {
  if (old.isInspection === next.isInspection) return 'offerNeedsRenewal';
  return next.isInspection ? 'becameInspection' : 'becameRepair';
}
