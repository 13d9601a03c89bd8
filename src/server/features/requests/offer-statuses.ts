import type { OfferStatus } from '../../../contract/rules/lifecycles/request.ts';
import type { Tx } from '../../platform/context.ts';

/** An offer that its worker has not withdrawn, and that has been neither accepted nor rejected. */
export const standing: OfferStatus[] = ['pending', 'setAside'];

/** Moves a request's offers from some statuses to another, and returns their workers. */
export async function shiftOffers(
  { db }: Tx,
  requestId: number,
  from: OfferStatus[],
  to: OfferStatus,
): Promise<string[]> {
  const offers = await db
    .updateTable('offers')
    .set({ status: to })
    .where('requestId', '=', requestId)
    .where('status', 'in', from)
    .returning('workerId')
    .execute();
  return offers.map(({ workerId }) => workerId);
}

export async function setOfferStatus({ db }: Tx, id: number, status: OfferStatus): Promise<void> {
  await db.updateTable('offers').set({ status }).where('id', '=', id).execute();
}
