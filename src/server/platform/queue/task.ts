import type { Context } from '../context.ts';
import type { TaskOf } from './queue.ts';

/** Work that the queue runs outside any call: after a commit, after a delay, or at intervals. */
export type Task<Data extends object = object> = TaskOf<Context, Data>;

export function defineTask<Data extends object = object>(task: Task<Data>): Task<Data> {
  return task;
}
