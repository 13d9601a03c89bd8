import type { NewExtra } from '../../../../contract/api/requests/bill-moves.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import { isLabourPrice, toPiastres, toPounds } from '../../../../contract/rules/money.ts';
import type { Tx } from '../../../platform/context.ts';
import { badField, Refusal } from '../../../platform/refusal.ts';
import { setExtraPhoto } from '../../media/attach-photos.ts';
import { claimVoiceNote } from '../../media/voice-notes.ts';
import { proposeMaterials } from '../materials/materials.ts';
import { checkMove, type LockedJob } from '../moves.ts';
import { tellCustomer } from '../tell.ts';
import { checkedSum, readLines } from './lines.ts';

export async function askExtra(tx: Tx, job: LockedJob, form: NewExtra): Promise<void> {
  checkMove(tx, job, 'askExtra');
  const { days = 0 } = form;
  if (days > 0 && !job.stageTotals) throw badField('days', 'onlyProject');
  const lines = readLines(form.items);
  const amount = lines.length > 0 ? checkedSum(lines, 'amount', form.amount) : toPiastres(form.amount ?? 0);
  if (lines.length > 0 && !isLabourPrice(toPounds(amount))) throw badField('items', 'linesTotal');
  const materials = await proposeMaterials(tx, form.materials);
  if (amount === 0 && materials.length === 0 && days === 0) throw badField('amount', 'price');
  await checkRoomFor(tx, job, amount);

  const voiceNoteId = await claimVoiceNote(tx, job.workerId, form.voiceNoteId);
  const { id } = await tx.db
    .insertInto('extras')
    .values({
      jobId: job.id,
      status: 'asked',
      reason: form.reason ?? '',
      voiceNoteId,
      amount,
      lines: JSON.stringify(lines),
      days,
      materials: JSON.stringify(materials),
      createdAt: tx.now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (form.photoId) await setExtraPhoto(tx, job.workerId, id, form.photoId);
  const withoutPrice = days > 0 ? 'extraDaysAsked' : 'extraMaterialsAsked';
  await tellCustomer(tx, job, amount > 0 ? 'extraAsked' : withoutPrice, { price: amount });
}

async function checkRoomFor({ db }: Tx, job: LockedJob, amount: number): Promise<void> {
  const unanswered = await db
    .selectFrom('extras')
    .select('amount')
    .where((eb) => eb.and({ jobId: job.id, status: 'asked' }))
    .execute();
  if (unanswered.length >= limits.openExtras) throw new Refusal('extra.tooMany');
  // The unanswered extras count too, so that approving them all cannot pass the limit.
  const highest = unanswered.reduce((sum, extra) => sum + extra.amount, job.price + amount);
  if (highest > toPiastres(limits.labourMaxPounds)) throw badField('amount', 'priceRange');
}
