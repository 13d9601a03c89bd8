import type { Page, PageQuery } from '../../../contract/api/shapes.ts';
import type { Worker } from '../../../contract/api/workers/workers.ts';
import type { Scope } from '../../platform/context.ts';
import { readPage } from '../../platform/db/paging.ts';
import { readApprovedWorker, selectApprovedWorkers, toWorker } from '../workers/queries.ts';

export function listFavouriteWorkers({ db }: Scope, customerId: string, page: PageQuery): Promise<Page<Worker>> {
  const query = selectApprovedWorkers(db)
    .innerJoin('favouriteWorkers', 'favouriteWorkers.workerId', 'users.id')
    .where('customerId', '=', customerId)
    .orderBy('favouriteWorkers.createdAt', 'desc')
    .orderBy('users.id');
  return readPage(db, query, page, toWorker);
}

export async function listFavouriteWorkerIds({ db }: Scope, customerId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('favouriteWorkers')
    .select('workerId')
    .where('customerId', '=', customerId)
    .execute();
  return rows.map(({ workerId }) => workerId);
}

export async function addFavouriteWorker(scope: Scope, customerId: string, workerId: string): Promise<void> {
  await readApprovedWorker(scope, workerId);
  await scope.db
    .insertInto('favouriteWorkers')
    .values({ customerId, workerId, createdAt: scope.now })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function removeFavouriteWorker({ db }: Scope, customerId: string, workerId: string): Promise<void> {
  await db
    .deleteFrom('favouriteWorkers')
    .where((eb) => eb.and({ customerId, workerId }))
    .execute();
}
