import { paths } from '../../../../contract/rules/paths.ts';
import type { Tx } from '../../../platform/context.ts';
import { listStaffIds } from '../../accounts/queries.ts';
import { findOpeningsAt } from '../../calendar/free-times.ts';
import { takeFreeWorker } from '../../calendar/take-worker.ts';
import { holdOrders } from '../../jobs/materials/job-orders.ts';
import type { LockedJob } from '../../jobs/moves.ts';
import { factsOf, tellCustomer } from '../../jobs/tell.ts';
import { notify } from '../../notifications/notify.ts';
import { expiryAfterLoss } from '../expiry.ts';
import { hideRequest } from '../hide-request.ts';
import { lockRequest, updateRequest } from '../moves.ts';
import { readMenuBooking } from './menu-booking.ts';
import { openMenuJob } from './open-menu-job.ts';

/**
 * For a menu job whose worker has given up or been removed. The best free worker gets it at the same time and price,
 * unless the first was chosen by name. Otherwise its request stays pending, until its customer decides.
 */
export async function replaceWorker(tx: Tx, lost: LockedJob, reason: string | undefined): Promise<void> {
  await hideRequest(tx, lost.workerId, lost.requestId);
  const request = await lockRequest(tx, 'system', lost.requestId);
  const { id, startsAt } = request;
  const booking = await readMenuBooking(tx, request);
  const { isChosenByName, work } = booking;

  const worker = isChosenByName ? undefined : await takeFreeWorker(tx, { ...work, startsAt });
  if (worker) return tellCustomer(tx, await openMenuJob(tx, request, booking, worker.workerId), 'menuWorkerReplaced');

  await updateRequest(tx, request, { expiresAt: expiryAfterLoss(request, tx.now) });
  await holdOrders(tx, lost.id);
  const hasOther = isChosenByName && (await findOpeningsAt(tx, work, startsAt)).length > 0;
  await tellCustomer(tx, lost, hasOther ? 'menuChooseWorker' : 'menuNobodyFree', { reason });
  if (hasOther) return;
  await notify(tx, await listStaffIds(tx, 'requests'), 'menuJobStranded', paths.admin.request(id), {
    ...factsOf(request, startsAt),
    id,
  });
}
