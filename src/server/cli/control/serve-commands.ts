import { once } from 'node:events';
import { rm, writeFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { Config } from '../../config.ts';
import type { Runtime } from '../../platform/context.ts';
import { isSame, randomToken } from '../../platform/keys.ts';
import { explain } from '../explain.ts';
import { type ControlFile, controlFilePath, FAULT } from './control-file.ts';
import type { RemoteCommand } from './remote-command.ts';

/** Returns the function that stops listening and waits for the running commands. */
export async function serveCommands(
  config: Config,
  runtime: Runtime,
  remoteCommands: RemoteCommand[],
): Promise<() => Promise<void>> {
  const token = randomToken();

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeader('connection', 'close');
    if (!isSame(request.headers.authorization ?? '', `Bearer ${token}`)) return void response.writeHead(401).end();
    const address = URL.parse(request.url ?? '', 'http://control');
    const command = remoteCommands.find(({ name }) => address?.pathname === `/${name}`);
    if (!command) return void response.writeHead(404).end();

    response.writeHead(200, { trailer: FAULT });
    try {
      const options = JSON.parse(address?.searchParams.get('options') ?? '') as object;
      await command.run(runtime, { options, content: await buffer(request), output: response });
    } catch (error) {
      const fault = explain(error);
      if (!fault) runtime.log.error({ err: error, task: command.name }, 'A command failed');
      response.addTrailers({ [FAULT]: encodeURIComponent(fault ?? 'The running server failed. Its log says why.') });
    }
    response.end();
  }

  const server = createServer((request, response) => void answer(request, response)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const control: ControlFile = { port: (server.address() as AddressInfo).port, token, isDemo: config.isDemo };
  // Removed first, since an existing file would keep its old permissions.
  await rm(controlFilePath(config), { force: true });
  await writeFile(controlFilePath(config), JSON.stringify(control), { mode: 0o600, flag: 'wx' }).catch(
    (error: unknown) =>
      // On a full disk the site should still start.
      runtime.log.warn({ err: error }, 'Commands cannot work through this server'),
  );

  return async () => {
    await rm(controlFilePath(config), { force: true });
    await once(server.close(), 'close');
  };
}
