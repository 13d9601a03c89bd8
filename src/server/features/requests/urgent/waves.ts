// Calling workers, wave after wave. The request's lock covers all of it.
import { after, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { callMinutes } from '../../../../contract/rules/urgent-calls.ts';
import type { Tx } from '../../../platform/context.ts';
import { spendIfLeft } from '../../../platform/counters.ts';
import { listStaffIds } from '../../accounts/queries.ts';
import type { FreeWorker } from '../../calendar/best-worker.ts';
import { factsOf } from '../../jobs/tell.ts';
import { perCairoDay } from '../../messaging/daily-cap.ts';
import { notify } from '../../notifications/notify.ts';
import { type LockedRequest, updateRequest } from '../moves.ts';
import { districtFactOf, tell } from '../tell.ts';
import { listFreeWorkers } from './free-workers.ts';
import { findCall, hasPassed, selectCalledWorkers } from './queries.ts';
import type { CallRow } from './tables.ts';

/** How many workers the first waves call. Every later wave calls the most. */
const WAVE_SIZES = [3, 5];
const LARGEST_WAVE = 10;

const TIME_FOR_CHOSEN = 10 * MINUTE;
/** Urgent messages pass their readers' own daily bounds, so one customer's calls have a bound instead. */
const MESSAGES_PER_CUSTOMER_DAY = 40;

/** Calls the first wave. Returns whether it found anybody. */
export async function startCalling(tx: Tx, request: LockedRequest): Promise<boolean> {
  const { now } = tx;
  const call = { requestId: request.id, startedAt: now, waves: 0, nextWaveAt: now, alertedAt: null };
  await tx.db.insertInto('urgentCalls').values(call).execute();
  await updateRequest(tx, request, { startsAt: now, expiresAt: after(now, callMinutes.untilExpiry * MINUTE) });
  return callWave(tx, request, call);
}

/**
 * The next wave is counted from this one, so downtime is not made up for in a burst. One that finds nobody stays due,
 * and so reaches a worker who switches on later.
 */
export async function callWave(tx: Tx, request: LockedRequest, { waves }: CallRow): Promise<boolean> {
  const { db, now } = tx;
  const requestId = request.id;
  const leftOut = await selectCalledWorkers(db, requestId)
    .union(db.selectFrom('requestDismissals').select('workerId').where('requestId', '=', requestId))
    .execute();
  const free = await listFreeWorkers(tx, request);
  const uncalled = free.filter(({ workerId }) => !leftOut.some((other) => other.workerId === workerId));
  const workerIds = circleOf(uncalled, WAVE_SIZES[waves] ?? LARGEST_WAVE);
  if (workerIds.length === 0) return false;

  await updateCall(tx, request, { waves: waves + 1, nextWaveAt: after(now, callMinutes.betweenWaves * MINUTE) });
  await callWorkers(tx, request, workerIds);
  return true;
}

/** For workers whom staff have chosen, and whom no wave would reach. They get time to answer. */
export async function callChosenWorkers(tx: Tx, request: LockedRequest, workerIds: string[]): Promise<void> {
  const expiresAt = after(tx.now, TIME_FOR_CHOSEN);
  if (request.expiresAt < expiresAt) await updateRequest(tx, request, { expiresAt });
  await callWorkers(tx, request, workerIds);
}

async function callWorkers(tx: Tx, request: LockedRequest, workerIds: string[]): Promise<void> {
  const { db, now } = tx;
  const requestId = request.id;
  const called = { calledAt: now, isCurrent: true };
  await db
    .insertInto('calledWorkers')
    .values(workerIds.map((workerId) => ({ requestId, workerId, ...called })))
    .onConflict((conflict) => conflict.columns(['requestId', 'workerId']).doUpdateSet(called))
    .execute();

  const facts = { ...factsOf(request, now), ...(await districtFactOf(tx, request)) };
  const mayMessage = await affordMessages(tx, request.customerId, workerIds);
  await notify(tx, workerIds, 'urgentCall', paths.request(requestId), facts, { mayMessage });
}

/** The nearest so many, and whoever is just as near as the last of them. */
function circleOf(nearestFirst: FreeWorker[], size: number): string[] {
  const edge = nearestFirst[size - 1]?.km;
  const within = nearestFirst.filter(({ km }, index) => index < size || km === edge);
  return within.slice(0, LARGEST_WAVE).map(({ workerId }) => workerId);
}

async function affordMessages(tx: Tx, customerId: string, workerIds: string[]): Promise<string[]> {
  if (tx.phoneProviders.length === 0) return [];
  const limit = perCairoDay(tx, 'urgent-messages', MESSAGES_PER_CUSTOMER_DAY, customerId);
  const afforded = [];
  for (const workerId of workerIds) if (await spendIfLeft(tx, [limit])) afforded.push(workerId);
  return afforded;
}

function listUndecided({ db }: Tx, requestId: number) {
  return selectCalledWorkers(db, requestId)
    .where((eb) => eb.not(hasPassed))
    .execute();
}

/** Once everyone who was called has passed, there is nobody to wait for. */
export async function widenIfAllPassed(tx: Tx, request: LockedRequest): Promise<void> {
  const call = await findCall(tx.db, request.id);
  if (call && request.expiresAt > tx.now && (await listUndecided(tx, request.id)).length === 0)
    await callWave(tx, request, call);
}

export async function alertOperator(tx: Tx, request: LockedRequest): Promise<void> {
  await updateCall(tx, request, { alertedAt: tx.now });
  const details = { ...factsOf(request, request.startsAt), id: request.id, ...(await districtFactOf(tx, request)) };
  await notify(tx, await listStaffIds(tx, 'requests'), 'urgentNeedsOperator', paths.admin.request(request.id), details);
}

/** Tells the workers who have not answered, which closes their cards. It does nothing to a request that is not calling. */
export async function stopCalling(tx: Tx, request: LockedRequest, takerId?: string): Promise<void> {
  if (request.kind !== 'urgent') return;
  const requestId = request.id;
  const others = (await listUndecided(tx, requestId)).flatMap(({ workerId }) => (workerId === takerId ? [] : workerId));
  await tx.db.deleteFrom('urgentCalls').where('requestId', '=', requestId).execute();
  await tx.db.updateTable('calledWorkers').set({ isCurrent: false }).where('requestId', '=', requestId).execute();
  await tell(tx, others, request, takerId ? 'urgentTaken' : 'urgentOver');
}

async function updateCall({ db }: Tx, { id }: LockedRequest, change: Partial<CallRow>): Promise<void> {
  await db.updateTable('urgentCalls').set(change).where('requestId', '=', id).execute();
}
