import type { ProfileChange } from '../../../contract/api/accounts/accounts.ts';
import type { Tx } from '../../platform/context.ts';
import { badField } from '../../platform/refusal.ts';
import { lockWorker } from './lock-worker.ts';

/** What a change to his personal details means for a worker. Call it before they change. */
export async function followProfile(tx: Tx, workerId: string, { name, city }: ProfileChange): Promise<void> {
  const worker = await lockWorker(tx, workerId);

  if (name !== undefined && name !== worker.name) {
    // The name is part of what an admin approves.
    if (worker.status === 'approved') throw badField('name', 'nameVerified');
    if (worker.status === 'pending')
      await tx.db
        .updateTable('workers')
        .set({ uploadVersion: worker.uploadVersion + 1 })
        .where('userId', '=', workerId)
        .execute();
  }
  if (city !== undefined && city !== worker.city) {
    await tx.db
      .insertInto('workerCities')
      .values({ workerId, city })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}
