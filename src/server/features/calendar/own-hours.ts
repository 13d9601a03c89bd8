import type { Hours, HoursChange, OwnHours, VisitOutsideHours } from '../../../contract/api/calendar/hours.ts';
import { cairoDay } from '../../../contract/rules/cairo-time.ts';
import { tidyWeek } from '../../../contract/rules/week.ts';
import type { Scope, Tx } from '../../platform/context.ts';
import { checkEdit } from '../../platform/edits.ts';
import { badField } from '../../platform/refusal.ts';
import { selectBusyTimes } from '../jobs/visits/busy-times.ts';
import { lockWorker } from '../workers/lock-worker.ts';
import { findHours, withoutPast } from './queries.ts';
import { contains, type Range } from './ranges.ts';
import { daysOf, isPausedOn, workingTime } from './working-time.ts';

const NO_HOURS: Hours = { week: [], daysOff: [], pause: null, takesMenuJobs: false, leftOutItemIds: [] };

export async function readOwnHours(scope: Scope, workerId: string): Promise<OwnHours> {
  const hours = await findHours(scope, workerId);
  if (!hours) return { ...NO_HOURS, visitsOutside: [] };
  return { ...hours, visitsOutside: await listVisitsOutside(scope, workerId, hours) };
}

/** A booking takes the worker's lock too. So either it sees the new hours, or this answer names its visit. */
export async function setHours(tx: Tx, workerId: string, edit: HoursChange): Promise<OwnHours> {
  if (edit.pause?.backOn && edit.pause.backOn <= cairoDay(tx.now)) throw badField('pause.backOn', 'backOn');
  await lockWorker(tx, workerId);
  const stored = (await findHours(tx, workerId)) ?? NO_HOURS;
  const hours = withChange(stored, edit, tx.now);
  // The tidied values are compared, so that an edit which is sent again finds its own.
  const given = Object.entries(hours).filter(([name]) => edit[name as keyof Hours] !== undefined);
  checkEdit(stored, { ...Object.fromEntries(given), seen: edit.seen });

  const { week, pause, ...columns } = hours;
  const row = { ...columns, week: JSON.stringify(week), isPaused: pause !== null, backOn: pause?.backOn ?? null };
  await tx.db
    .insertInto('calendars')
    .values({ ...row, workerId })
    .onConflict((conflict) => conflict.column('workerId').doUpdateSet(row))
    .execute();
  return readOwnHours(tx, workerId);
}

function withChange(stored: Hours, change: HoursChange, now: Date): Hours {
  const daysOff = [...new Set(change.daysOff ?? stored.daysOff)].toSorted();
  const pause = change.pause === undefined ? stored.pause : change.pause && { backOn: change.pause.backOn ?? null };
  return {
    week: tidyWeek(change.week ?? stored.week),
    ...withoutPast({ daysOff, pause }, now),
    takesMenuJobs: change.takesMenuJobs ?? stored.takesMenuJobs,
    leftOutItemIds: [...new Set(change.leftOutItemIds ?? stored.leftOutItemIds)].toSorted((a, b) => a - b),
  };
}

async function listVisitsOutside({ db, now }: Scope, workerId: string, hours: Hours): Promise<VisitOutsideHours[]> {
  const visits = await selectBusyTimes(db)
    .where('visits.workerId', '=', workerId)
    .where('visits.progress', '=', 'booked')
    .where('visits.isFurtherDay', 'is', false)
    .where('visits.startsAt', '>', now)
    .orderBy('visits.startsAt')
    .execute();
  return visits.flatMap(({ requestId, startsAt, endsAt }) => {
    const reason = findReasonAgainst(hours, [startsAt.getTime(), endsAt.getTime()]);
    return reason ? [{ requestId, startsAt: startsAt.toISOString(), endsAt: endsAt.toISOString(), reason }] : [];
  });
}

function findReasonAgainst(hours: Hours, visit: Range): VisitOutsideHours['reason'] | undefined {
  const days = daysOf(visit);
  if (days.some(({ date }) => hours.daysOff.includes(date))) return 'dayOff';
  if (days.some(({ date }) => isPausedOn(hours, date))) return 'paused';
  return contains(workingTime(hours, days), visit) ? undefined : 'outsideWeek';
}
