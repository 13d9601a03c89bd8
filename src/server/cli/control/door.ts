// Only one process can hold the embedded database, so while a server does, other commands ask it to do their work.
// It listens for them on loopback, and takes only a token that is in a file which its own user alone can read.
// A Unix socket would need no token, but its path may not be much over 100 bytes.
import { join } from 'node:path';
import type { Config } from '../../config.ts';

export interface Door {
  port: number;
  token: string;
  isDemo: boolean;
}

/** The trailer that says why a task failed. A status could not, since a backup is sent as it is made. */
export const FAULT = 'taamol-fault';

export const doorFile = ({ dataDir }: Config) => join(dataDir, 'control.json');
