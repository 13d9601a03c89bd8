import type { MoveForm } from '../../../contract/api/dispatch/dispatch.ts';
import { cairoDay, cairoTime } from '../../../contract/rules/cairo-time.ts';
import type { Exclusion } from '../../../contract/rules/dispatch.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { badField, Refusal } from '../../platform/refusal.ts';
import { audit } from '../audit/audit.ts';
import { checkMove, type LockedJob, recordJobEvent } from '../jobs/moves.ts';
import { moveVisit, proposeDate } from '../jobs/visits/move-date.ts';
import { moveJobOf } from '../requests/booking/follow-job.ts';
import { lockWorker } from '../workers/lock-worker.ts';
import { readNewStart, readWanted } from './assigned-terms.ts';
import { readCandidates } from './list-candidates.ts';
import { lockAsSeen } from './version.ts';

/** Moves a booked visit to a time that its customer wants. Returns the warnings about that time. */
export async function moveTime(tx: Tx, clerk: Actor, id: number, form: MoveForm): Promise<Exclusion[]> {
  const request = await lockAsSeen(tx, clerk, id, form.version);
  const startsAt = readNewStart(tx, form.startsAt);
  let warnings: Exclusion[] = [];

  await moveJobOf(tx, request, async (job) => {
    checkMove(tx, job, 'moveForCustomer');
    if (startsAt.getTime() === job.visit.startsAt.getTime()) throw badField('startsAt', 'sameTime');

    await lockWorker(tx, job.workerId);
    const [worker] = await readCandidates(tx, await readWanted(tx, request, startsAt), [job.workerId]);
    if (worker?.freeAt) throw new Refusal('dispatch.workerBusy', { data: { freeAt: worker.freeAt } });
    warnings = worker?.conditions.filter((name) => name === 'outsideHours') ?? [];

    return form.workerAgreed ? moveVisit(tx, job, startsAt) : proposeToWorker(tx, job, startsAt);
  });
  await audit(tx, clerk.id, 'request.move', String(id), { byPhone: Boolean(form.workerAgreed) });
  return warnings;
}

/** The worker answers it as the customer's own proposal. */
async function proposeToWorker(tx: Tx, job: LockedJob, startsAt: Date): Promise<void> {
  const slot = { serviceDate: cairoDay(startsAt), preferredTime: cairoTime(startsAt) };
  await proposeDate(tx, { ...job, mover: 'owner' }, slot);
  await recordJobEvent(tx, job, 'dateAsked');
}
