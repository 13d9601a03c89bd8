import { after, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { usualEtaMinutes } from '../../../../contract/rules/urgent-calls.ts';
import type { Tx } from '../../../platform/context.ts';
import { endJob } from '../../jobs/endings/end-job.ts';
import { lockJob } from '../../jobs/moves.ts';
import { tellCustomer, tellWorker } from '../../jobs/tell.ts';
import { setOff } from '../../jobs/visits/report-progress.ts';
import { lockWorker } from '../../workers/lock-worker.ts';
import { bookJob } from '../booking/book-job.ts';
import { hideRequest } from '../hide-request.ts';
import { type LockedRequest, move, updateRequest } from '../moves.ts';
import { findOpenOffer, setOfferStatus } from '../offers/offer-statuses.ts';
import { districtFactOf, namedWorkerOf, tell } from '../tell.ts';
import { kmTo } from '../urgent/take-call.ts';
import { stopCalling } from '../urgent/waves.ts';
import type { AssignedTerms } from './tables.ts';

interface Yes {
  workerId: string;
  /** For work that is wanted now. */
  etaMinutes?: number;
}

/** Books a worker whom staff have chosen, in place of the booked one if there is one. The visit is firm. */
export async function bookAssigned(tx: Tx, request: LockedRequest, terms: AssignedTerms, yes: Yes): Promise<void> {
  const { id, jobId, lat, long } = request;
  const { workerId } = yes;
  const { startsAt: agreedStart, ...agreed } = terms;
  const isNow = agreedStart === null || agreedStart <= tx.now;
  const etaMinutes = yes.etaMinutes ?? usualEtaMinutes(await kmTo(tx, workerId, request.districtId));
  const startsAt = isNow ? after(tx.now, etaMinutes * MINUTE) : agreedStart;

  if (jobId) await releaseWorker(tx, request, jobId, workerId);
  const pending = { ...request, status: jobId ? ('pending' as const) : request.status, startsAt };
  await move(tx, pending, 'bookAssigned');
  // The offers were for the old time, and need renewing if this job falls through.
  if (startsAt.getTime() !== request.startsAt.getTime())
    await updateRequest(tx, request, { startsAt, termsVersion: request.termsVersion + 1 });
  await tx.db
    .deleteFrom('requestDismissals')
    .where((eb) => eb.and({ requestId: id, workerId }))
    .execute();
  await tellNamedWorker(tx, request, workerId);

  const offerId = (await findOpenOffer(tx, id, workerId))?.id ?? null;
  // Without a street, the worker has the area and the customer's number.
  const door = { address: request.address ?? request.area, lat, long };
  const deal = { ...agreed, ...door, workerId, offerId, priceConfirmed: true };
  // A menu job's parts are still wanted. Any other order that is held goes on waiting for its customer's choice.
  const keepOrderAddress = request.kind === 'menu' || request.address === null || undefined;
  const job = await bookJob(tx, pending, deal, { isAssigned: true, keepOrderAddress });
  await stopCalling(tx, request, workerId);

  await tellWorker(tx, job, 'assignmentBooked', await districtFactOf(tx, request));
  if (isNow && request.kind === 'urgent')
    return setOff(tx, { ...job, mover: 'bookedWorker' }, { etaMinutes }, 'urgentAccepted');
  if (jobId) return tellCustomer(tx, job, 'workerTookOver');
  await tellCustomer(tx, job, request.address ? 'bookingConfirmed' : 'bookedWithoutAddress');
}

/** It is the staff's decision, so it does not count as giving up. */
async function releaseWorker(tx: Tx, request: LockedRequest, jobId: number, nextId: string): Promise<void> {
  const job = await lockJob(tx, jobId, 'admin');
  // Ending the job locks its orders, and a worker's lock comes before those.
  await lockWorker(tx, nextId);
  await endJob(tx, job, 'reassign');
  if (job.offerId) await setOfferStatus(tx, job.offerId, 'rejected');
  await hideRequest(tx, job.workerId, request.id);
  await tellWorker(tx, job, 'jobReassigned');
}

/** One who has made an offer is told with the others who did. */
async function tellNamedWorker(tx: Tx, request: LockedRequest, bookedId: string): Promise<void> {
  const [namedId] = namedWorkerOf(request);
  if (!namedId || namedId === bookedId || request.jobId) return;
  if (!(await findOpenOffer(tx, request.id, namedId))) await tell(tx, [namedId], request, 'offerSetAside');
}
