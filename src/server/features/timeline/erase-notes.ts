// The events of a deleted account stay, without what the account or an admin wrote in them.
import type { Tx } from '../../platform/context.ts';
import type { Ids } from './queries.ts';

export async function eraseCustomerNotes({ db }: Tx, requests: Ids): Promise<void> {
  await db.updateTable('requestEvents').set({ note: null }).where('requestId', 'in', requests).execute();
}

export async function eraseWorkerNotes({ db }: Tx, jobs: Ids): Promise<void> {
  await db
    .updateTable('requestEvents')
    .set({ note: null })
    .where('jobId', 'in', jobs)
    .where('mover', 'in', ['bookedWorker', 'admin'])
    .execute();
}
