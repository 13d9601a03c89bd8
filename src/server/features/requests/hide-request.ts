import type { Actor, Tx } from '../../platform/context.ts';

export async function hideRequest({ db }: Tx, worker: Pick<Actor, 'id'>, requestId: number): Promise<void> {
  await db
    .insertInto('requestDismissals')
    .values({ requestId, workerId: worker.id })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
