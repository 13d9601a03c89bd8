import { addDays, cairoDay, cairoInstant, cairoTime } from '../../../../contract/rules/cairo-time.ts';
import { toPounds } from '../../../../contract/rules/money.ts';
import type { Actor, Tx } from '../../../platform/context.ts';
import { copyRequestPhotos } from '../../media/attach-photos.ts';
import { lockAndMove, updateRequest } from '../moves.ts';
import { callAgain } from '../urgent/post-call.ts';
import { postRequest } from './post-request.ts';

/** Returns the new request. It goes to all matching workers: the one it named has already had a turn. */
export async function repostRequest(
  tx: Tx,
  customer: Actor,
  id: number,
  { expectedFee }: { expectedFee?: number } = {},
): Promise<number> {
  const old = await lockAndMove(tx, customer, id, 'repost');
  if (old.repostedAs) return old.repostedAs;
  if (old.kind === 'urgent') return callAgain(tx, customer, old, expectedFee);

  const tomorrow = addDays(cairoDay(tx.now), 1);
  const time = cairoTime(old.startsAt);
  const form = {
    ...old,
    serviceName: old.nameEn,
    ...old.project,
    isProject: old.project !== null,
    price: toPounds(old.price) || undefined,
    serviceDate: tomorrow,
    // Summer time skips the hour after midnight on one day a year.
    preferredTime: cairoInstant(tomorrow, time) ? time : '01:00',
    voiceNoteId: old.voiceNoteId ?? undefined,
    notes: old.notes ?? undefined,
    address: old.address ?? undefined,
    paymentMethod: old.paymentMethod ?? undefined,
    photoIds: await copyRequestPhotos(tx, customer.id, id),
  };
  // A district stays even if it has been hidden since. A request that had none may get one now.
  const repostedAs = await postRequest(tx, customer, form, old.districtId ? old : undefined);
  await updateRequest(tx, old, { repostedAs });
  // An inspection stays one at its own price, even if the trade's fee has changed since.
  await updateRequest(tx, { id: repostedAs }, { isInspection: old.isInspection });
  return repostedAs;
}
