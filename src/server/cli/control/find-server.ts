import { once } from 'node:events';
import { readFile, rm } from 'node:fs/promises';
import { type IncomingMessage, request } from 'node:http';
import { PassThrough, type Writable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import type { Config } from '../../config.ts';
import { lockFolder } from '../../platform/db/folder-lock.ts';
import { OperatorError } from '../../platform/operator-error.ts';
import { type ControlFile, controlFilePath, FAULT } from './control-file.ts';
import type { RemoteCommand } from './remote-command.ts';

/** The server that holds the embedded database, if one does. */
export async function findServer(config: Config) {
  const control = config.databaseUrl ? undefined : await readControlFile(config);
  if (control?.isDemo !== config.isDemo) return undefined;
  const { port, token } = control;

  async function run<Options extends object>(
    command: RemoteCommand<Options>,
    options: Options,
    output: Writable,
    content?: Buffer,
  ) {
    const path = `/${command.name}?options=${encodeURIComponent(JSON.stringify(options))}`;
    const headers = { authorization: `Bearer ${token}` };
    // Not `fetch`, which hides trailers, and gives up on an answer after five minutes.
    const call = request({ host: '127.0.0.1', port, method: 'POST', path, headers, agent: false }).end(content);
    const lost = (error: NodeJS.ErrnoException) => {
      if (!/^(ECONN|EPIPE)/.test(error.code ?? '')) throw error;
      throw new OperatorError('The server that holds the database is starting or has stopped. Try again.');
    };

    const [response] = (await once(call, 'response').catch(lost)) as [IncomingMessage];
    if (response.statusCode !== 200) {
      call.destroy();
      throw new OperatorError('The running server does not take this command. Stop it, then try again.');
    }
    await pipeline(response, output, { end: false }).catch(lost);
    const fault = response.trailers[FAULT];
    if (fault) throw new OperatorError(decodeURIComponent(fault));
  }

  return {
    run,
    /** For a command whose output is JSON. */
    async ask<Options extends object>(
      command: RemoteCommand<Options>,
      options: Options,
      content?: Buffer,
    ): Promise<unknown> {
      const output = new PassThrough();
      const [answer] = await Promise.all([
        json(output),
        run(command, options, output, content).then(() => output.end()),
      ]);
      return answer;
    },
  };
}

async function readControlFile(config: Config): Promise<ControlFile | undefined> {
  let control: ControlFile;
  try {
    control = JSON.parse(await readFile(controlFilePath(config), 'utf8')) as ControlFile;
  } catch {
    return undefined;
  }
  let unlock: () => void;
  try {
    unlock = lockFolder(config.dataDir);
  } catch {
    return control;
  }
  // No server holds the lock, so a crash left this file, and another program may have its port by now.
  await rm(controlFilePath(config), { force: true }).finally(unlock);
  return undefined;
}
