// Only one process can open the embedded database, so while a server has it, other commands ask that server to do their
// work. The server listens for them on loopback, and writes its port and a token to a file that only its own user can
// read. A Unix socket would need no token, but its path is limited to about 100 bytes.
import { join } from 'node:path';
import type { Config } from '../../config.ts';

export interface ControlFile {
  port: number;
  token: string;
  isDemo: boolean;
}

/**
 * The HTTP trailer that says why a command failed. A status comes too early, since a backup is streamed as it is made.
 */
export const FAULT = 'taamol-fault';

export const controlFilePath = ({ dataDir }: Config) => join(dataDir, 'control.json');
