// When the system acts on a job if nobody else does. act-on-deadline.ts says what it then does.
import { addDays, after, cairoDay, DAY, startOfDay } from '../../../contract/rules/cairo-time.ts';
import type { JobStatus, Progress } from '../../../contract/rules/lifecycles/job.ts';
import { limits } from '../../../contract/rules/limits.ts';

const TIME_TO_CONFIRM_PRICE = DAY;
const SILENCE_BEFORE_CASE = 14 * DAY;

export const earlier = (one: Date, other: Date) => (one < other ? one : other);

/** For a lower price that is asked now. */
export function priceDeadline(startsAt: Date, now: Date): Date {
  // A price asked after the start time could never be answered by then, so it has the rest of that day.
  const latest = startsAt > now ? startsAt : startOfDay(addDays(cairoDay(now), 1));
  return earlier(after(now, TIME_TO_CONFIRM_PRICE), latest);
}

/** For work or a stage that is reported done now. */
export function answerDeadline(now: Date): Date {
  return after(now, limits.daysToAnswer * DAY);
}

/** A project is not silent before its last working day is this far behind it. */
export function silenceDeadline(lastDayEndsAt: Date): Date {
  return after(lastDayEndsAt, SILENCE_BEFORE_CASE);
}

/** For a visit on which something has happened just now. */
export function visitDeadline({ progress, startsAt }: { progress: Progress; startsAt: Date }, now: Date): Date {
  if (progress === 'finished') return answerDeadline(now);
  return after(startsAt > now ? startsAt : now, SILENCE_BEFORE_CASE);
}

/** A day in Cairo. Null unless the job is completed and has a warranty. */
export function lastDayOfWarranty(job: {
  status: JobStatus;
  endedAt: Date | null;
  warrantyDays: number;
}): string | null {
  const { status, endedAt, warrantyDays } = job;
  return status === 'completed' && endedAt && warrantyDays > 0 ? addDays(cairoDay(endedAt), warrantyDays) : null;
}
