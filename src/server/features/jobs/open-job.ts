import type { Mover } from '../../../contract/rules/lifecycles/lifecycle.ts';
import type { Tx } from '../../platform/context.ts';
import { holdAccount } from '../accounts/lock-account.ts';
import { readSettings } from '../settings/queries.ts';
import { checkTakesJobs } from '../workers/debt-stop.ts';
import { priceDeadline } from './deadlines.ts';
import { keepPhotos } from './job-photos.ts';
import { readJob } from './job-rows.ts';
import { carryOverOrders } from './materials/job-orders.ts';
import { type LockedJob, recordJobEvent } from './moves.ts';
import { addStages } from './stages/stage-rows.ts';
import { tellBoth } from './tell.ts';
import type { AgreedTerms } from './terms.ts';
import { reserveTime } from './visits/busy-times.ts';
import { addFurtherDays } from './visits/further-days.ts';
import { addVisit } from './visits/visit-rows.ts';

export interface Booking {
  /** Who made the move that books the job. */
  mover: Mover;
  /** The customer's answer, if asked: whether the orders of an earlier job stay at their own address. */
  keepOrderAddress?: boolean;
  /** Staff chose the worker, and so gave their word for the time. */
  isAssigned?: boolean;
}

/** Every way of booking a worker comes here. The job copies its terms, and fixes the commission at today's rate. */
export async function openJob(tx: Tx, terms: AgreedTerms, booking: Booking): Promise<LockedJob> {
  const { mover, keepOrderAddress, isAssigned = false } = booking;
  const { photoIds, items, project, startsAt, minutes, quote, furtherDays = [], ...columns } = terms;
  const { lines = [], stages = [], exclusions = [] } = quote ?? {};
  const { workerId, priceConfirmed } = terms;
  const time = { workerId, startsAt, minutes, isFirm: isAssigned || terms.kind !== 'offers' || stages.length > 0 };
  await reserveTime(tx, time);
  await checkTakesJobs(tx, workerId, mover === 'namedWorker' || mover === 'matchingWorker' ? 'worker' : 'other');
  await holdAccount(tx, workerId);

  const { commissionBasisPoints } = await readSettings(tx);
  const confirmBy = priceConfirmed ? null : priceDeadline(startsAt, tx.now);
  const { id: jobId } = await tx.db
    .insertInto('jobs')
    .values({
      ...columns,
      items: JSON.stringify(items),
      project: project && JSON.stringify(project),
      lines: JSON.stringify(lines),
      exclusions: JSON.stringify(exclusions),
      status: 'open',
      commissionBasisPoints,
      confirmBy,
      createdAt: tx.now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await keepPhotos(tx, jobId, photoIds);
  await addVisit(tx, { ...time, jobId, priceConfirmed });
  await addFurtherDays(tx, { id: jobId, workerId }, furtherDays);
  await addStages(tx, jobId, stages);

  // No other transaction can see a new row, so it needs no lock.
  const job = { ...(await readJob(tx, jobId)), mover };
  await carryOverOrders(tx, job, keepOrderAddress);
  await recordJobEvent(tx, job, priceConfirmed ? 'booked' : 'priceAsked');
  if (job.hasClash) await tellBoth(tx, job, 'clash');
  return job;
}
