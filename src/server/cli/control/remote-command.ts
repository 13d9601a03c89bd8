import type { Writable } from 'node:stream';
import type { Runtime } from '../../platform/context.ts';

/** The part of a command that a running server can do for it. */
export interface RemoteCommand<Options extends object = object> {
  name: string;
  /** It leaves the output open. */
  run(runtime: Runtime, given: { options: Options; content: Buffer; output: Writable }): Promise<void>;
}

export function defineRemoteCommand<Options extends object = object>(
  command: RemoteCommand<Options>,
): RemoteCommand<Options> {
  return command;
}
