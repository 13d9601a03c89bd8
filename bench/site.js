// The built command, serving a new store on a private PostgreSQL cluster, with one admin.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findPostgres, startPostgres } from '../scripts/postgres.js';

const admin = { email: 'admin@example.com', password: 'a password for one run' };

export async function startSite() {
  const programs = findPostgres();
  if (!programs) throw new Error("The benchmarks need PostgreSQL's initdb and pg_ctl.");
  const cluster = await startPostgres(programs, { isDurable: true });
  const folder = await mkdtemp(join(tmpdir(), 'taamol-bench-'));
  const env = {
    DATABASE_URL: cluster.url,
    PORT: '0',
    TAAMOL_ADMIN_PASSWORD: admin.password,
    TAAMOL_DATA_DIR: folder,
    TAAMOL_RATE_LIMITS: 'off',
    TAAMOL_SECRET: 'a secret for one run only',
  };

  execFileSync(process.execPath, ['bin/taamol.js', 'admin', 'create', '--email', admin.email], { env });
  const server = spawn(process.execPath, ['bin/taamol.js', 'serve'], { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const [greeting] = await once(server.stdout, 'data');
  const url = /running at (\S+)/.exec(String(greeting))[1];
  server.stdout.resume();

  /** Gives the envelope's data. */
  async function call(path, options) {
    const { success, message, data } = await (await fetch(url + path, options)).json();
    if (!success) throw new Error(`${path}: ${message}`);
    return data;
  }
  const { token } = await call('/api/Account/login', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(admin),
  });

  return {
    call,
    asAdmin: { authorization: `Bearer ${token}` },
    async stop() {
      server.kill();
      await once(server, 'exit');
      cluster.stop();
      await rm(folder, { recursive: true });
    },
  };
}
