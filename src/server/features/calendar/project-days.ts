// Turns a project's dates into the stretches of time that it takes in its worker's calendar.
import { addDays, cairoDay, startOfDay } from '../../../contract/rules/cairo-time.ts';
import { limits } from '../../../contract/rules/limits.ts';
import type { ProjectDays } from '../../../contract/rules/projects/stage-days.ts';
import { readyHours } from '../../../contract/rules/ready-hours.ts';
import type { Scope } from '../../platform/context.ts';
import { selectBusyTimes } from '../jobs/visits/busy-times.ts';
import { findHours } from './queries.ts';
import { merge, type Range, subtract } from './ranges.ts';
import { type CairoDay, daysOf, type WorkingHours, workingTime } from './working-time.ts';

/** For a stage that lies wholly on days off, and so names them on purpose. */
const anyDay: WorkingHours = {
  week: [0, 1, 2, 3, 4, 5, 6].map((day) => ({ day, from: '09:00', to: '18:00' })),
  daysOff: [],
  pause: null,
};

/**
 * The working hours of each day that the stages cover, from `notBefore` on, and around the visits that the worker
 * already has. The project's own visits, of `jobId`, are not in its way.
 */
export async function planStageDays(
  scope: Scope,
  workerId: string,
  stages: { from: string; to: string }[],
  { notBefore, jobId }: { notBefore: Date; jobId?: number },
): Promise<Range[]> {
  const hours = await readProjectHours(scope, workerId);
  const dates = stages.flatMap(({ from, to }) => [from, to]).toSorted();
  const calendar = daysBetween(dates[0] as string, dates.at(-1) as string);

  const days = new Map(
    stages.flatMap(({ from, to }) => {
      const covered = calendar.filter(({ date }) => from <= date && date <= to && date >= cairoDay(notBefore));
      const worked = wholeDays(hours, covered);
      return worked.length > 0 ? worked : wholeDays(anyDay, covered);
    }),
  );
  const busy = await listBusy(scope, workerId, jobId);
  const gaps = merge([[0, notBefore.getTime()], ...busy.map(({ range }) => range)]);
  return subtract([...days.values()].toSorted(byStart), gaps);
}

/** The worker's next working days after `lastDay` that have no firm visit. */
export async function planMoreDays(scope: Scope, workerId: string, lastDay: string, count: number): Promise<Range[]> {
  const calendar = daysBetween(addDays(lastDay, 1), addDays(lastDay, limits.daysAhead));
  const busy = await listBusy(scope, workerId);
  const firm = merge(busy.filter(({ isFirm }) => isFirm).map(({ range }) => range));
  const free = wholeDays(await readProjectHours(scope, workerId), calendar)
    .map(([, day]) => day)
    .filter((day) => !firm.some(([start, end]) => start < day[1] && day[0] < end));
  return subtract(free.slice(0, count), merge(busy.map(({ range }) => range)));
}

/** What a worker needs to lay stages out on days that `firstTakenDay` will not refuse. */
export async function readProjectDays(scope: Scope, workerId: string): Promise<ProjectDays> {
  const { week, daysOff } = await readProjectHours(scope, workerId);
  const firm = (await listBusy(scope, workerId)).filter(({ isFirm, progress }) => isFirm && progress !== 'finished');
  // A visit can run past midnight.
  const taken = firm.flatMap(({ range: [start, end] }) => [start, end - 1].map((time) => cairoDay(new Date(time))));
  const today = cairoDay(scope.now);
  return {
    weekdays: [...new Set(week.map(({ day }) => day))],
    daysOff,
    takenDays: [...new Set(taken)].filter((day) => day >= today).toSorted(),
  };
}

/** A pause is left out: a worker may well pause the menu because of the project. */
async function readProjectHours(scope: Scope, workerId: string): Promise<WorkingHours> {
  const { week = [], daysOff = [] } = (await findHours(scope, workerId)) ?? {};
  return { week: week.length > 0 ? week : readyHours.daytime, daysOff, pause: null };
}

function daysBetween(from: string, to: string): CairoDay[] {
  return daysOf([startOfDay(from).getTime(), startOfDay(addDays(to, 1)).getTime()]);
}

/** Each day that has hours, from the start of its first shift to the end of its last. */
function wholeDays(hours: WorkingHours, days: CairoDay[]): [date: string, Range][] {
  return days.flatMap((day): [string, Range][] => {
    const edges = workingTime(hours, [day]).flat();
    return edges.length > 0 ? [[day.date, [Math.min(...edges), Math.max(...edges)]]] : [];
  });
}

async function listBusy({ db }: Scope, workerId: string, exceptJobId = 0) {
  const visits = await selectBusyTimes(db)
    .select('visits.isFirm')
    .where('visits.workerId', '=', workerId)
    .where('visits.jobId', '<>', exceptJobId)
    .execute();
  return visits.map(({ startsAt, endsAt, isFirm, progress }) => ({
    isFirm,
    progress,
    range: [startsAt.getTime(), endsAt.getTime()] satisfies Range,
  }));
}

const byStart = (a: Range, b: Range) => a[0] - b[0];
