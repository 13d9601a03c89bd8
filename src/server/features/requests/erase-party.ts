// The requests and offers of a deleted account keep their trade, governorate, money and dates, and lose what the account
// wrote, said or showed.
import { paths } from '../../../contract/rules/paths.ts';
import type { Tx } from '../../platform/context.ts';
import { ERASED } from '../../platform/db/erased.ts';
import { erasedTerms, eraseFromJobs } from '../jobs/erase-party.ts';
import { selectJobs } from '../jobs/queries.ts';
import { eraseCustomerNotes } from '../timeline/erase-notes.ts';
import { erasePhotos } from '../media/photos.ts';

/** Erases the account from its requests and their jobs, and gives the links of those requests. */
export async function eraseParty(tx: Tx, userId: string): Promise<string[]> {
  await erasePhotos(tx, userId);
  const requests = [...(await eraseCustomer(tx, userId)), ...(await eraseWorker(tx, userId))];
  await eraseFromJobs(tx, userId);
  return requests.map(({ id }) => paths.request(id));
}

async function eraseCustomer(tx: Tx, customerId: string): Promise<{ id: number }[]> {
  const requests = tx.db.selectFrom('requests').select('id').where('customerId', '=', customerId);
  await tx.db.updateTable('requests').set(erasedTerms).where('customerId', '=', customerId).execute();
  await eraseCustomerNotes(tx, requests);
  return requests.execute();
}

async function eraseWorker({ db }: Tx, workerId: string): Promise<{ id: number }[]> {
  await db.updateTable('offers').set({ message: ERASED, voiceNoteId: null }).where('workerId', '=', workerId).execute();
  return db
    .selectFrom('requests')
    .select('id')
    .where('namedWorkerId', '=', workerId)
    .union(db.selectFrom('offers').select('requestId as id').where('workerId', '=', workerId))
    .union(selectJobs(db).select('requestId as id').where('workerId', '=', workerId))
    .execute();
}
