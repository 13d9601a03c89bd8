// How long a request stays open.
import { addDays, after, cairoDay, DAY, HOUR, startOfDay } from '../../../contract/rules/cairo-time.ts';
import { limits } from '../../../contract/rules/limits.ts';
import type { ProjectScope } from '../../../contract/rules/projects/scope.ts';
import type { Tx } from '../../platform/context.ts';
import { hasDayPassed } from '../jobs/visits/slots.ts';

const TIME_TO_CHOOSE_NEW_DATE = 48 * HOUR;
const TIME_TO_WEIGH_QUOTES = 7 * DAY;

interface Dated {
  startsAt: Date;
  project: ProjectScope | null;
}

const endOfDay = (instant: Date) => startOfDay(addDays(cairoDay(instant), 1));
const later = (one: Date, other: Date) => (one > other ? one : other);

/**
 * A pending request lasts to the end of its day. One that is reopened after its time gets a while to choose another.
 * A project lasts for weeks, however soon its wished-for start.
 */
export function expiryOf({ startsAt, project }: Dated, now: Date): Date {
  if (project) return endOfDay(later(startsAt, after(now, limits.projectOpenDays * DAY)));
  return startsAt <= now ? after(now, TIME_TO_CHOOSE_NEW_DATE) : endOfDay(startsAt);
}

/** A menu request that has lost its worker always gets that while, even if its own time is still ahead. */
export function expiryAfterLoss(request: Dated, now: Date): Date {
  return later(expiryOf(request, now), after(now, TIME_TO_CHOOSE_NEW_DATE));
}

/** A project never closes sooner for an edit, since inspections may be booked up to then. */
export function expiryAfterEdit({ expiresAt }: { expiresAt: Date }, edited: Dated, now: Date): Date {
  return edited.project ? later(expiresAt, expiryOf(edited, now)) : expiryOf(edited, now);
}

/** A project does not expire in the week after an inspection or a quote. */
export async function keepProjectOpen({ db }: Tx, { id }: { id: number }, since: Date): Promise<void> {
  const expiresAt = endOfDay(after(since, TIME_TO_WEIGH_QUOTES));
  await db.updateTable('requests').set({ expiresAt }).where('id', '=', id).where('expiresAt', '<', expiresAt).execute();
}

/** Such a request takes no offers until it has a new date. A project's day is only a wish, and each quote names its own. */
export function isPastItsDay({ startsAt, project }: Dated, now: Date): boolean {
  return !project && hasDayPassed(startsAt, now);
}
