import { after, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import { usualEtaMinutes } from '../../../../contract/rules/urgent-calls.ts';
import type { Actor, Tx } from '../../../platform/context.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { setOff } from '../../jobs/visits/report-progress.ts';
import { lockWorker } from '../../workers/lock-worker.ts';
import { distanceFromWorker } from '../../workers/matching.ts';
import { bookJob, dealAsPosted } from '../booking/book-job.ts';
import { type LockedRequest, move, updateRequest } from '../moves.ts';
import { leavesTime, listEngagements } from './free-workers.ts';
import { stopCalling } from './waves.ts';

/** The request's lock lets only the first yes through, and the worker's lets one worker win only one call. */
export async function takeCall(tx: Tx, worker: Actor, request: LockedRequest, etaMinutes?: number): Promise<void> {
  // The winner's yes may come twice over a weak network, and must not be answered as a loser's.
  if (request.mover === 'bookedWorker') return;
  if (request.jobId) throw new Refusal('urgent.taken');
  if (request.mover !== 'matchingWorker' || request.expiresAt <= tx.now) throw new Refusal('urgent.over');
  await move(tx, request, 'takeCall');

  const minutes = etaMinutes ?? usualEtaMinutes(await kmTo(tx, worker.id, request.districtId));
  await lockWorker(tx, worker.id);
  const engagements = await listEngagements(tx, [worker.id]);
  if (!engagements.every((next) => leavesTime(tx, next, minutes))) throw new Refusal('urgent.workerBusy');

  const deal = { ...dealAsPosted(request, worker.id), warrantyDays: 0, minutes: limits.usualVisitMinutes };
  const startsAt = after(tx.now, minutes * MINUTE);
  await updateRequest(tx, request, { startsAt });
  const job = await bookJob(tx, { ...request, startsAt, mover: 'bookedWorker' }, deal);
  await setOff(tx, job, { etaMinutes: minutes }, 'urgentAccepted');
  await stopCalling(tx, request, worker.id);
}

export async function kmTo({ db }: Tx, workerId: string, districtId: number | null): Promise<number | null> {
  if (districtId === null) return null;
  const { km } = await db.selectNoFrom(distanceFromWorker(db, workerId, districtId).as('km')).executeTakeFirstOrThrow();
  return km;
}
