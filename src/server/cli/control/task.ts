import type { Writable } from 'node:stream';
import type { Runtime } from '../../platform/context.ts';

/** What a command asks of a running server. */
export interface Task<Options extends object = object> {
  name: string;
  /** It leaves the output open. */
  run(runtime: Runtime, given: { options: Options; content: Buffer; output: Writable }): Promise<void>;
}

export function defineTask<Options extends object = object>(task: Task<Options>): Task<Options> {
  return task;
}
