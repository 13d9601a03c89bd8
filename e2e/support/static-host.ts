import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import fastifyStatic from '@fastify/static';
import Fastify from 'fastify';
import { freePort } from '../../scripts/postgres.js';

/** Builds the web app for an API on another site, and serves it as plain files. `apiSettings` are for that API. */
export async function startStaticHost() {
  const root = await mkdtemp(join(tmpdir(), 'taamol-web-'));
  const host = Fastify({ forceCloseConnections: true }).register(fastifyStatic, { root });
  await host
    .setNotFoundHandler((_request, reply) => reply.sendFile('index.html'))
    .listen({ host: '127.0.0.1', port: 0 });

  // To a browser, localhost and 127.0.0.1 are different sites.
  const url = `http://localhost:${host.server.address().port}`;
  const PORT = String(await freePort());
  const TAAMOL_API_URL = `http://127.0.0.1:${PORT}`;
  const build = ['node_modules/vite/bin/vite.js', 'build', '--outDir', root];
  await promisify(execFile)(process.execPath, build, { env: { TAAMOL_API_URL } });

  return {
    url,
    apiSettings: { PORT, TAAMOL_API_URL, PUBLIC_URL: url },
    async stop() {
      await host.close();
      await rm(root, { recursive: true });
    },
  };
}
