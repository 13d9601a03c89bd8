import { once } from 'node:events';
import { rm, writeFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { Config } from '../../config.ts';
import type { Runtime } from '../../platform/context.ts';
import { isSame, randomToken } from '../../platform/keys.ts';
import { explain } from '../explain.ts';
import { type Door, doorFile, FAULT } from './door.ts';
import type { Task } from './task.ts';

/** Gives the way to stop, which lets the tasks under way finish. */
export async function serveTasks(config: Config, runtime: Runtime, tasks: Task[]): Promise<() => Promise<void>> {
  const token = randomToken();

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeader('connection', 'close');
    if (!isSame(request.headers.authorization ?? '', `Bearer ${token}`)) return void response.writeHead(401).end();
    const address = URL.parse(request.url ?? '', 'http://control');
    const task = tasks.find(({ name }) => address?.pathname === `/${name}`);
    if (!task) return void response.writeHead(404).end();

    response.writeHead(200, { trailer: FAULT });
    try {
      const options = JSON.parse(address?.searchParams.get('options') ?? '') as object;
      await task.run(runtime, { options, content: await buffer(request), output: response });
    } catch (error) {
      const fault = explain(error);
      if (!fault) runtime.log.error({ err: error, task: task.name }, 'A command failed');
      response.addTrailers({ [FAULT]: encodeURIComponent(fault ?? 'The running server failed. Its log says why.') });
    }
    response.end();
  }

  const server = createServer((request, response) => void answer(request, response)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const door: Door = { port: (server.address() as AddressInfo).port, token, isDemo: config.isDemo };
  // Made anew, since a file that exists would keep its permissions.
  await rm(doorFile(config), { force: true });
  await writeFile(doorFile(config), JSON.stringify(door), { mode: 0o600, flag: 'wx' }).catch((error: unknown) =>
    // On a full disk the site should still start.
    runtime.log.warn({ err: error }, 'Commands cannot work through this server'),
  );

  return async () => {
    await rm(doorFile(config), { force: true });
    await once(server.close(), 'close');
  };
}
