// What a guest has confirmed, kept on the device while the guest logs in. Nothing in a page's address can make one.
import { MINUTE } from '../../../contract/rules/cairo-time.ts';
import type { City } from '../../../contract/rules/governorates.ts';
import { paths, withQuery } from '../../../contract/rules/paths.ts';
import { readLogin } from '../../platform/login.ts';
import { readStored, store } from '../../platform/storage/storage.ts';
import { TASK_KEY } from './device-keys.ts';

/** Long enough for a code that is slow to come, and for a second one. */
const LIFE = 30 * MINUTE;
/** Other tabs reload as soon as the login is stored. */
const OTHER_TABS_RELOAD = MINUTE;
/** In `sessionStorage`: the task that this tab's last step has promised to send. No other tab can drop it. */
const PROMISE_KEY = 'taamol_promised_task';

interface Task {
  /** The form's page, which sends the task once it loads with a login. */
  returnTo: string;
  /** The form's draft, by the name that it has for an account. */
  draft: string;
  /** The form's fields, as they were confirmed. */
  values: object;
  /** In pounds: a request's budget, a call-out fee, or a total. */
  amount: number;
  name?: string;
  phone?: string;
  email?: string;
  place?: { districtId?: number; city: City; area: string };
}

export interface RequestTask extends Task {
  action: 'request';
  serviceId: number;
  /** The amount is the inspection's fee. */
  isInspection: boolean;
  /** Its day is then a wish, with no hour, and its amount a budget, or 0. */
  isProject?: boolean;
  serviceDate: string;
  preferredTime: string;
}

export interface UrgentTask extends Task {
  action: 'urgent';
  serviceId: number;
}

export interface BookingTask extends Task {
  action: 'booking';
  serviceId: number;
  /** As `ID:QUANTITY,…`. */
  items: string;
  startsAt: string;
  /** Left out if the time could not be held. */
  heldUntil?: string;
}

export interface OrderTask extends Task {
  action: 'order';
  lines: { productId: number; productName: string; quantity: number; note?: string | null }[];
}

export type WaitingTask = RequestTask | UrgentTask | BookingTask | OrderTask;

interface Kept {
  task: WaitingTask;
  endsAt: number;
  /** Who logged in for it. */
  userId?: string;
}

const unlessEnded = (kept: Kept | undefined) => (kept && Date.now() < kept.endsAt ? kept : undefined);

/** Saves the task, and gives the path of the last step. */
export function saveWaitingTask(task: WaitingTask): string {
  store(TASK_KEY, { task, endsAt: Date.now() + LIFE } satisfies Kept);
  store(PROMISE_KEY, task, sessionStorage);
  return withQuery(paths.lastStep, { next: task.returnTo });
}

/** The task that waits for a login. */
export function readWaitingTask(): WaitingTask | undefined {
  const kept = unlessEnded(readStored<Kept>(TASK_KEY));
  return kept?.userId ? undefined : kept?.task;
}

export function dropWaitingTask(): void {
  localStorage.removeItem(TASK_KEY);
  sessionStorage.removeItem(PROMISE_KEY);
}

/**
 * Gives the task to a user who is logging in for it, and drops it at any other login. It goes into this tab's own
 * storage, so that no other tab sends it too. The others find it briefly, marked as taken. A task that was
 * promised, but has lapsed or been dropped, is passed on as ended, so that its form can say so.
 */
export function passWaitingTaskTo(userId: string): void {
  const next = new URLSearchParams(location.search).get('next');
  const task = readWaitingTask();
  const promised = readStored<WaitingTask>(PROMISE_KEY, sessionStorage);
  dropWaitingTask();
  dropTaskToSend();
  if (task?.returnTo !== next) {
    if (promised?.returnTo === next)
      store(TASK_KEY, { task: promised, endsAt: 0, userId } satisfies Kept, sessionStorage);
    return;
  }
  store(TASK_KEY, { task, endsAt: Date.now() + LIFE, userId } satisfies Kept, sessionStorage);
  store(TASK_KEY, { task, endsAt: Date.now() + OTHER_TABS_RELOAD, userId } satisfies Kept);
}

/** The task that this tab's user logged in for, if it is the one of this `draft`, or of any when none is given. */
export function readTaskToSend(draft?: string): WaitingTask | undefined {
  const kept = unlessEnded(readStored<Kept>(TASK_KEY, sessionStorage));
  if (!kept || kept.userId !== readLogin()?.userId) return undefined;
  return (draft ?? kept.task.draft) === kept.task.draft ? kept.task : undefined;
}

/** The task of this `draft` that this tab's user logged in for, even if it has ended. */
export function readPromisedTask(draft: string): WaitingTask | undefined {
  const kept = readStored<Kept>(TASK_KEY, sessionStorage);
  return kept?.task.draft === draft && kept.userId === readLogin()?.userId ? kept.task : undefined;
}

/** Gives the waiting order another number for its courier. */
export function changeOrderPhone(phone: string): void {
  const kept = readStored<Kept>(TASK_KEY);
  if (kept?.task.action !== 'order') return;
  const { task } = kept;
  store(TASK_KEY, { ...kept, task: { ...task, values: { ...task.values, phone } } } satisfies Kept);
}

/** Whether another tab has just logged in for a task, and is sending it. */
export function isTaskInOtherTab(action: WaitingTask['action']): boolean {
  const kept = unlessEnded(readStored<Kept>(TASK_KEY));
  return kept?.userId !== undefined && kept.task.action === action && !readTaskToSend();
}

export function dropTaskToSend(): void {
  if (readTaskToSend()) dropWaitingTask();
  sessionStorage.removeItem(TASK_KEY);
}
