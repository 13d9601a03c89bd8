// A deleted person's jobs keep their trade, governorate, money and dates, and lose what she wrote, said or showed,
// and what admins wrote about them.
import type { Tx } from '../../platform/context.ts';
import { ERASED, ERASED_NAME } from '../../platform/db/erased.ts';
import { erasePhotos } from '../media/photos.ts';
import { linkTo } from './tell.ts';

/** Gives the links of the requests that she had a part in. */
export async function eraseParty(tx: Tx, userId: string): Promise<string[]> {
  await erasePhotos(tx, userId);
  return [...(await eraseCustomer(tx, userId)), ...(await eraseWorker(tx, userId))].map(linkTo);
}

async function eraseCustomer({ db }: Tx, customerId: string): Promise<{ id: number }[]> {
  const hers = db.selectFrom('requests').select('id').where('customerId', '=', customerId);
  const place = { userName: ERASED_NAME, phone: '', area: ERASED, address: ERASED };
  await db
    .updateTable('requests')
    .set({ ...place, description: ERASED, voiceNoteId: null, notes: null })
    .where('customerId', '=', customerId)
    .execute();
  await db.updateTable('requestEvents').set({ note: null }).where('requestId', 'in', hers).execute();
  await db.updateTable('cases').set({ reason: null, note: null }).where('requestId', 'in', hers).execute();
  return hers.execute();
}

async function eraseWorker({ db }: Tx, workerId: string): Promise<{ id: number }[]> {
  const his = db.selectFrom('bookings').select('id').where('workerId', '=', workerId);
  await db.updateTable('offers').set({ message: ERASED, voiceNoteId: null }).where('workerId', '=', workerId).execute();
  await db.updateTable('extras').set({ reason: ERASED, voiceNoteId: null }).where('bookingId', 'in', his).execute();
  await db
    .updateTable('requestEvents')
    .set({ note: null })
    .where('bookingId', 'in', his)
    .where('mover', 'in', ['bookedWorker', 'admin'])
    .execute();
  await db
    .updateTable('cases')
    .set({ reason: null })
    .where('bookingId', 'in', his)
    .where('origin', '=', 'worker')
    .execute();
  await db.updateTable('cases').set({ note: null }).where('bookingId', 'in', his).execute();

  return db
    .selectFrom('requests')
    .select('id')
    .where('namedWorkerId', '=', workerId)
    .union(db.selectFrom('offers').select('requestId as id').where('workerId', '=', workerId))
    .union(db.selectFrom('bookings').select('requestId as id').where('workerId', '=', workerId))
    .execute();
}
