import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const newFolder = () => mkdtemp(join(tmpdir(), 'taamol-e2e-'));

/** Seeds the demo once. That is slow, and starting a site on a copy of the result is quick. */
export async function seedDemo() {
  const dataDir = await newFolder();
  await (await serveFolder(dataDir)).stop();
  return {
    /** A site whose store nobody else has touched, or will. */
    async startSite(settings = {}) {
      const copy = await newFolder();
      await cp(dataDir, copy, { recursive: true });
      const site = await serveFolder(copy, settings);
      return { ...site, stop: () => site.stop().then(() => rm(copy, { recursive: true })) };
    },
    remove: () => rm(dataDir, { recursive: true }),
  };
}

/** The built command, serving the demo from this folder on loopback. */
async function serveFolder(dataDir, settings = {}) {
  let server;
  // A start that runs out of time is never stopped.
  const kill = () => server.kill('SIGKILL');
  process.once('exit', kill);

  function serve(port) {
    // Far from Cairo, so that any use of the server's own zone shows.
    const env = { TZ: 'America/Los_Angeles', TAAMOL_DATA_DIR: dataDir, PORT: port, TAAMOL_RATE_LIMITS: 'off' };
    server = spawn(process.execPath, ['bin/taamol.js', 'serve', '--demo'], {
      env: { ...env, ...settings },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    return new Promise((resolve, reject) => {
      server.once('exit', (code) => reject(new Error(`The site stopped with ${code}`)));
      server.stdout.on('data', (text) => {
        const address = /running at (\S+)/.exec(String(text))?.[1];
        if (address) resolve(address);
        else if (String(text).startsWith('{')) process.stdout.write(text);
      });
    });
  }

  async function end(signal) {
    server.kill(signal);
    await once(server, 'exit');
  }

  const url = String(await serve('0'));

  /** Calls the API, and gives the envelope's data. */
  async function call(route, body?, token?) {
    const [method, path] = route.split(' ');
    const isForm = body instanceof FormData;
    const response = await fetch(url + path, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(!isForm && { 'content-type': 'application/json' }),
      },
      body: isForm ? body : JSON.stringify(body),
    });
    const envelope = await response.json();
    if (!envelope.success) throw new Error(`${route}: ${envelope.message}`);
    return envelope.data;
  }

  return {
    url,
    call,
    codeFor: async (email) => (await call(`GET /api/demo/inbox?email=${encodeURIComponent(email)}`))[0].code,
    async crashAndRestart() {
      await end('SIGKILL');
      await serve(new URL(url).port);
    },
    async stop() {
      await end('SIGTERM');
      process.off('exit', kill);
    },
  };
}
