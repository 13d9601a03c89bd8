import type { WorkerObstacle } from '../../../../contract/api/coming-back/rebooking.ts';
import type { HomeAddress } from '../../../../contract/api/coming-back/work.ts';
import type { Worker } from '../../../../contract/api/workers/workers.ts';
import type { Scope } from '../../../platform/context.ts';
import { selectBlockedIds } from '../../chat/block.ts';
import { listWorkerItems } from '../../requests/menu-jobs/worker-menu.ts';
import { matchingWorkers, readSoughtPlace } from '../../workers/matching.ts';
import { findApprovedWorker } from '../../workers/queries.ts';

interface Wanted extends Pick<HomeAddress, 'districtId' | 'city' | 'area'> {
  customerId: string;
  serviceId: number;
  /** The job's items that the menu still has. */
  itemIds: number[];
}

/** The first reason why this worker cannot be booked for the same job again. */
export async function findObstacle(scope: Scope, worker: Worker, wanted: Wanted): Promise<WorkerObstacle | null> {
  const { db } = scope;
  const { customerId, serviceId, itemIds, districtId, city, area } = wanted;
  if (!worker.isActive) return 'closed';
  if (await selectBlockedIds(db, customerId).where('own.otherId', '=', worker.id).executeTakeFirst()) return 'blocked';
  if (!(await findApprovedWorker(scope, worker.id))?.takesJobs) return 'takesNoJobs';
  if (!worker.serviceIds.includes(serviceId)) return 'droppedTrade';

  const place = await readSoughtPlace(scope, { districtId: districtId ?? undefined, city, area });
  if (!(await matchingWorkers(db, { ...place, serviceId }, worker.id).executeTakeFirst())) return 'outOfReach';

  const taken = itemIds.length > 0 ? await listWorkerItems(scope, worker.id, customerId) : [];
  return itemIds.every((id) => taken.some((item) => item.id === id)) ? null : 'offMenu';
}
