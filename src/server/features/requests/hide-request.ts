import type { Tx } from '../../platform/context.ts';

/** The worker no longer sees the request among those to answer. */
export async function hideRequest({ db }: Tx, workerId: string, requestId: number): Promise<void> {
  await db
    .insertInto('requestDismissals')
    .values({ requestId, workerId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
