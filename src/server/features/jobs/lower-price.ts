// The customer has booked at a price below the worker's offer. These are the three ways in which a person ends that wait.
import type { Tx } from '../../platform/context.ts';
import { endJob } from './endings/end-job.ts';
import { releaseOrders } from './materials/job-orders.ts';
import { checkMove, type JobChange, type LockedJob, recordJobEvent, updateJob } from './moves.ts';
import { tellCustomer, tellWorker } from './tell.ts';
import { touchVisit } from './visits/visit-rows.ts';

export async function confirmPrice(tx: Tx, job: LockedJob): Promise<void> {
  checkMove(tx, job, 'confirmPrice');
  await updateJob(tx, job, { priceConfirmed: true, confirmBy: null });
  await touchVisit(tx, job.visit);
  await releaseOrders(tx, job.id);
  await recordJobEvent(tx, job, 'priceConfirmed');
  await tellCustomer(tx, job, 'bookingConfirmed');
}

export async function declinePrice(tx: Tx, job: LockedJob): Promise<JobChange> {
  const change = await endJob(tx, job, 'declinePrice');
  await tellCustomer(tx, job, 'priceDeclined');
  return change;
}

export async function takeBackPrice(tx: Tx, job: LockedJob): Promise<JobChange> {
  const change = await endJob(tx, job, 'takeBack');
  await tellWorker(tx, job, 'takenBack');
  return change;
}
