// The jobs of a deleted account keep their trade, governorate, money and dates. They lose what the account wrote, said
// or showed, and what admins wrote about them.
import type { Tx } from '../../platform/context.ts';
import { ERASED, ERASED_NAME } from '../../platform/db/erased.ts';
import { eraseWorkerNotes } from '../timeline/erase-notes.ts';

/** What takes the place of a customer's words, in a job or a request. */
export const erasedTerms = {
  userName: ERASED_NAME,
  phone: '',
  area: ERASED,
  address: ERASED,
  description: ERASED,
  voiceNoteId: null,
  notes: null,
};

export async function eraseFromJobs(tx: Tx, userId: string): Promise<void> {
  await eraseCustomer(tx, userId);
  await eraseWorker(tx, userId);
}

async function eraseCustomer({ db }: Tx, customerId: string): Promise<void> {
  const jobs = db.selectFrom('jobs').select('id').where('customerId', '=', customerId);
  await db.updateTable('jobs').set(erasedTerms).where('customerId', '=', customerId).execute();
  await db.updateTable('cases').set({ reason: null, note: null }).where('jobId', 'in', jobs).execute();
}

async function eraseWorker(tx: Tx, workerId: string): Promise<void> {
  const { db } = tx;
  const jobs = db.selectFrom('jobs').select('id').where('workerId', '=', workerId);
  await db.updateTable('extras').set({ reason: ERASED, voiceNoteId: null }).where('jobId', 'in', jobs).execute();
  await db
    .updateTable('cases')
    .set({ reason: null })
    .where('jobId', 'in', jobs)
    .where('origin', '=', 'worker')
    .execute();
  await db.updateTable('cases').set({ note: null }).where('jobId', 'in', jobs).execute();
  await eraseWorkerNotes(tx, jobs);
}
