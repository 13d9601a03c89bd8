import type { Tx } from '../../../platform/context.ts';
import type { LockedJob } from '../../jobs/moves.ts';
import { tellWorker } from '../../jobs/tell.ts';
import { bookJob, dealAsPosted } from '../booking/book-job.ts';
import { type LockedRequest, move } from '../moves.ts';
import { districtFactOf } from '../tell.ts';
import type { MenuBooking } from './menu-booking.ts';

/** Gives a pending menu request to a worker, at the price of the day it was first booked, and tells that worker. */
export async function openMenuJob(
  tx: Tx,
  request: LockedRequest,
  { minutes, warrantyDays }: MenuBooking,
  workerId: string,
): Promise<LockedJob> {
  await move(tx, request, 'bookFromMenu');
  const deal = { ...dealAsPosted(request, workerId), minutes, warrantyDays };
  // The address cannot have changed, and a customer who books again still wants the parts.
  const job = await bookJob(tx, request, deal, { keepOrderAddress: true });
  await tellWorker(tx, job, 'menuJobGiven', await districtFactOf(tx, request));
  return job;
}
