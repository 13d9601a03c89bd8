import type { RequestForm } from '../../../contract/api/requests/requests.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { announceRequest } from './announce-request.ts';
import { lockAndMove, updateRequest } from './moves.ts';
import { shiftOffers, standing } from './offer-statuses.ts';
import { readRequestForm } from './read-request-form.ts';
import { checkIsAhead, expiryOf } from './schedule.ts';
import { setPhotos } from './photos/set-photos.ts';
import { namedWorkerOf, tell } from './tell.ts';

const terms = ['description', 'voiceNoteId', 'notes', 'area', 'paymentMethod'] as const;

export async function editRequest(tx: Tx, customer: Actor, id: number, form: RequestForm): Promise<void> {
  const old = await lockAndMove(tx, customer, id, 'edit');
  const next = await readRequestForm(tx, customer, form, old);

  const isRescheduled = next.startsAt.getTime() !== old.startsAt.getTime();
  if (isRescheduled || old.state.needsNewDate) checkIsAhead(next.startsAt, tx.now);
  const isAnotherJob = next.serviceId !== old.serviceId || next.city !== old.city;
  const hasOtherPhotos =
    form.photoIds !== undefined &&
    form.photoIds.toSorted((a, b) => a - b).join() !== old.photos.map((photo) => photo.id).join();
  const hasNewTerms = isAnotherJob || isRescheduled || hasOtherPhotos || terms.some((term) => next[term] !== old[term]);

  await updateRequest(tx, old, {
    ...next,
    termsVersion: old.termsVersion + (hasNewTerms ? 1 : 0),
    expiresAt: isRescheduled ? expiryOf(next.startsAt, tx.now) : old.expiresAt,
  });
  if (form.photoIds) await setPhotos(tx, customer.id, id, form.photoIds);

  // A worker is never held to a price that he gave for something else.
  let told: string[] = [];
  if (hasNewTerms) {
    told = await shiftOffers(tx, id, standing, isAnotherJob ? 'rejected' : 'setAside');
    await tell(tx, told, old, isAnotherJob ? 'offerRejected' : 'offerNeedsRenewal');
  }
  await tell(
    tx,
    namedWorkerOf(old).filter((workerId) => !told.includes(workerId)),
    old,
    'requestEdited',
  );

  const isWider = next.minRating < old.minRating || next.maxRating > old.maxRating || next.price > old.price;
  if (isAnotherJob || isRescheduled || isWider) await tx.enqueue(announceRequest, { requestId: id });
}
