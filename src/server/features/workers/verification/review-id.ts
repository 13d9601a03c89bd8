import type { Verdict } from '../../../../contract/api/workers/verification.ts';
import { accountStatus, idSides } from '../../../../contract/rules/lifecycles/verification.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import type { Actor, Tx } from '../../../platform/context.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { audit } from '../../audit/audit.ts';
import { notify } from '../../notifications/notify.ts';
import { lockWorker } from '../lock-worker.ts';
import { holdIdNumber } from './hold-id-number.ts';
import { readSides } from './queries.ts';

type Decision = Verdict & ({ status: 'approved'; reason?: undefined } | { status: 'rejected'; reason: string });

export async function reviewId(tx: Tx, admin: Actor, workerId: string, decision: Decision): Promise<void> {
  const { side = 'both', version, status, reason } = decision;
  const worker = await lockWorker(tx, workerId);
  if (version !== undefined && version !== worker.uploadVersion) throw new Refusal('verification.changed');
  if (worker.status === 'approved') throw new Refusal('verification.alreadyApproved');

  const judged = side === 'both' ? [...idSides] : [side];
  const sides = await readSides(tx, workerId);
  // A rejected side cannot be approved later. The worker must upload it again.
  const overturns =
    status === 'approved' && sides.some((old) => judged.includes(old.side) && old.status === 'rejected');
  if (worker.idNumberHash === null || overturns) throw new Refusal('verification.notPending');

  await tx.db
    .updateTable('idImages')
    .set({ status, reason: reason ?? null })
    .where('workerId', '=', workerId)
    .where('side', 'in', judged)
    .execute();
  const account = accountStatus(sides.map((old) => (judged.includes(old.side) ? status : old.status)));
  await tx.db.updateTable('workers').set({ status: account }).where('userId', '=', workerId).execute();
  await audit(tx, admin.id, `id.${status}`, workerId, { side, reason, version: worker.uploadVersion });

  if (status === 'rejected') await notify(tx, [workerId], 'idRejected', paths.workerDetails, { reason });
  if (account === 'approved') {
    await holdIdNumber(tx, workerId);
    await notify(tx, [workerId], 'idApproved', paths.home);
  }
}
