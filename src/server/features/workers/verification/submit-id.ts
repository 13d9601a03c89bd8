import type { IdUpload } from '../../../../contract/api/workers/verification.ts';
import { idSides } from '../../../../contract/rules/lifecycles/verification.ts';
import { isNationalId } from '../../../../contract/rules/national-id.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import type { Tx } from '../../../platform/context.ts';
import { checkEdit } from '../../../platform/edits.ts';
import { badField, Refusal } from '../../../platform/refusal.ts';
import { listStaffIds } from '../../accounts/queries.ts';
import { notify } from '../../notifications/notify.ts';
import { lockWorker } from '../lock-worker.ts';
import { idImages, type NewIdImage } from './id-images.ts';
import { hashOfId, readSides } from './queries.ts';

export async function submitId(
  tx: Tx,
  workerId: string,
  idNumber: string | undefined,
  images: NewIdImage[],
  seen?: IdUpload['seen'],
): Promise<void> {
  const worker = await lockWorker(tx, workerId);
  if (worker.status === 'approved') throw new Refusal('verification.alreadyApproved');
  const storedNumber = worker.idNumberSealed && tx.keys.unsealText(worker.idNumberSealed);
  checkEdit({ idNumber: storedNumber }, { idNumber, seen });

  const kept = await readSides(tx, workerId);
  const isReplaced = (side: string) => images.some((image) => image.side === side);
  const missing = idSides.find(
    (side) => !isReplaced(side) && !kept.some((old) => old.side === side && old.status !== 'rejected'),
  );
  if (missing || (images.length === 0 && idNumber === undefined)) throw badField(missing ?? 'front', 'idImages');
  if (images.length === 0 && idNumber === storedNumber) return;
  if (idNumber === undefined && worker.idNumberHash === null) throw badField('idNumber', 'required');
  if (idNumber !== undefined && !isNationalId(idNumber, tx.now)) throw badField('idNumber', 'nationalId');

  for (const { side, key } of images) {
    const fresh = { fileKey: key, status: 'pending' as const, reason: null };
    await tx.db
      .insertInto('idImages')
      .values({ workerId, side, ...fresh })
      .onConflict((conflict) => conflict.columns(['workerId', 'side']).doUpdateSet(fresh))
      .execute();
  }
  await idImages.discard(
    tx,
    kept.filter(({ side }) => isReplaced(side)).map(({ fileKey }) => fileKey),
  );

  const number =
    idNumber === undefined
      ? undefined
      : { idNumberHash: hashOfId(tx, idNumber), idNumberSealed: tx.keys.sealText(idNumber) };
  if (number && number.idNumberHash !== worker.idNumberHash) {
    // Any approved side was checked against the old number, so it needs a new review.
    await tx.db.updateTable('idImages').set({ status: 'pending' }).where('workerId', '=', workerId).execute();
  }
  await tx.db
    .updateTable('workers')
    .set({ ...number, status: 'pending', uploadVersion: worker.uploadVersion + 1, submittedAt: tx.now })
    .where('userId', '=', workerId)
    .execute();

  await notify(tx, await listStaffIds(tx, 'ids'), 'idSubmitted', paths.admin.workers(workerId), { name: worker.name });
}
