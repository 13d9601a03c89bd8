import type { NewExtra } from '../../../contract/api/requests/bill-moves.ts';
import { limits } from '../../../contract/rules/limits.ts';
import { toPiastres } from '../../../contract/rules/money.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { badField, Refusal } from '../../platform/refusal.ts';
import { claimVoiceNote } from '../media/voice-notes.ts';
import { proposeMaterials } from './materials.ts';
import { bookingOf, lockAndMove } from './moves.ts';
import { tellCustomer } from './tell.ts';

export async function askExtra(tx: Tx, worker: Actor, requestId: number, form: NewExtra): Promise<void> {
  const request = await lockAndMove(tx, worker, requestId, 'askExtra');
  const { id: bookingId, price } = bookingOf(request);
  const amount = toPiastres(form.amount ?? 0);
  const materials = await proposeMaterials(tx, form.materials);
  if (amount === 0 && materials.length === 0) throw badField('amount', 'price');

  const open = await tx.db
    .selectFrom('extras')
    .select('amount')
    .where((eb) => eb.and({ bookingId, status: 'asked' }))
    .execute();
  if (open.length >= limits.openExtras) throw new Refusal('extra.tooMany');
  // With the others that she may yet approve, so that no approval can be refused for this.
  const most = open.reduce((sum, extra) => sum + extra.amount, price + amount);
  if (most > toPiastres(limits.labourMaxPounds)) throw badField('amount', 'priceRange');

  const voiceNoteId = await claimVoiceNote(tx, worker.id, form.voiceNoteId);
  const { id } = await tx.db
    .insertInto('extras')
    .values({
      bookingId,
      status: 'asked',
      reason: form.reason ?? '',
      voiceNoteId,
      amount,
      materials: JSON.stringify(materials),
      createdAt: tx.now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (form.photoId) await attachPhoto(tx, worker.id, form.photoId, id);
  await tellCustomer(tx, request, amount > 0 ? 'extraAsked' : 'extraMaterialsAsked', { price: amount });
}

async function attachPhoto({ db }: Tx, ownerId: string, id: number, extraId: number): Promise<void> {
  await db
    .updateTable('requestPhotos')
    .set({ extraId })
    .where((eb) => eb.and({ id, ownerId, requestId: null, extraId: null }))
    .returning('id')
    .executeTakeFirstOrThrow(() => badField('photoId', 'photoGone'));
}
