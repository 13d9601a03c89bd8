import type { Expression, Selectable, Updateable } from 'kysely';
import type { Visit } from '../../../../contract/api/jobs/jobs.ts';
import { after, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import type { Scope, Tx } from '../../../platform/context.ts';
import type { Db } from '../../../platform/db/database.ts';
import type { Tables } from '../../../platform/db/tables.ts';
import { visitDeadline } from '../deadlines.ts';
import { closeLateness } from './alerts/alert-rows.ts';
import { newDoorCode } from './door-code.ts';
import { nextReminder } from './reminder-times.ts';

export const NO_PROPOSAL = { proposedStartsAt: null, proposedBy: null };

type VisitRow = Selectable<Tables['visits']>;

/** The visit that has the job's steps. A project's further days only hold time. */
export function selectCurrentVisit(db: Db, jobId: Expression<number>) {
  return db
    .selectFrom('visits')
    .selectAll()
    .where('visits.jobId', '=', jobId)
    .where('visits.isFurtherDay', 'is', false)
    .limit(1);
}

export async function listVisits({ db }: Scope, jobId: number): Promise<Visit[]> {
  const visits = await db
    .selectFrom('visits')
    .select(['id', 'startsAt', 'endsAt', 'progress', 'isFurtherDay'])
    .where('jobId', '=', jobId)
    .orderBy('startsAt')
    .execute();
  return visits.map((visit) => ({
    ...visit,
    startsAt: visit.startsAt.toISOString(),
    endsAt: visit.endsAt.toISOString(),
  }));
}

/** Its deadline starts to run once the job's price is confirmed. */
export async function addVisit(
  tx: Tx,
  {
    priceConfirmed,
    ...given
  }: Pick<VisitRow, 'jobId' | 'workerId' | 'startsAt' | 'minutes' | 'isFirm'> & { priceConfirmed: boolean },
): Promise<void> {
  const { db, now } = tx;
  const visit = {
    ...given,
    endsAt: after(given.startsAt, given.minutes * MINUTE),
    holdsTime: true,
    progress: 'booked' as const,
    doorCode: await newDoorCode(tx, given.jobId),
    remindAt: nextReminder(given.startsAt, now),
  };
  await db
    .insertInto('visits')
    .values({ ...visit, dueAt: priceConfirmed ? visitDeadline(visit, now) : null })
    .execute();
}

export async function updateVisit(
  { db }: Tx,
  { id }: { id: number },
  change: Updateable<Tables['visits']>,
): Promise<void> {
  await db.updateTable('visits').set(change).where('id', '=', id).execute();
}

/** For a sign of life from either party: makes the change, if any, and starts the visit's deadline afresh. */
export function touchVisit(
  tx: Tx,
  visit: Pick<VisitRow, 'id' | 'startsAt' | 'progress'>,
  change: Partial<Omit<VisitRow, 'id' | 'dueAt'>> = {},
): Promise<void> {
  return updateVisit(tx, visit, { ...change, dueAt: visitDeadline({ ...visit, ...change }, tx.now) });
}

/** Work that is finished before its time is up leaves the rest of that time free. */
export function endIfFinishedAt({ startsAt, endsAt }: Pick<VisitRow, 'startsAt' | 'endsAt'>, now: Date): Date {
  return startsAt < now && now < endsAt ? now : endsAt;
}

/** The visits of a job that has ended wait for nothing, and leave the worker's time free. */
export async function closeVisits(tx: Tx, jobId: number): Promise<void> {
  await closeLateness(tx, jobId);
  await tx.db
    .updateTable('visits')
    .set({ ...NO_PROPOSAL, dueAt: null, remindAt: null, arrivesAt: null, holdsTime: false })
    .where('jobId', '=', jobId)
    .execute();
}
