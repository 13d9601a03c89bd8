import type { Scope } from '../../../platform/context.ts';
import { findHours } from '../../calendar/queries.ts';
import { selectBlockedIds } from '../../chat/block.ts';
import { menuOrder, selectOfferedItems } from '../../menu/queries.ts';
import { findApprovedWorker } from '../../workers/queries.ts';

/** Empty for a worker who cannot be booked from the menu on any coming day, or not by this customer. */
export async function listWorkerItems(
  scope: Scope,
  workerId: string,
  customerId: string | undefined,
): Promise<{ id: number; serviceId: number }[]> {
  const worker = await findApprovedWorker(scope, workerId);
  const hours = worker && (await findHours(scope, workerId));
  if (!worker?.takesJobs || !hours?.takesMenuJobs || hours.week.length === 0 || hours.pause?.backOn === null) return [];
  const block = customerId && selectBlockedIds(scope.db, customerId).where('own.otherId', '=', workerId);
  if (block && (await block.executeTakeFirst())) return [];

  const items = await selectOfferedItems(scope.db).orderBy(menuOrder).execute();
  return items.filter(
    ({ id, serviceId }) => worker.serviceIds.includes(serviceId) && !hours.leftOutItemIds.includes(id),
  );
}
