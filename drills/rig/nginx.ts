import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { chmod, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { freePort } from '../../scripts/postgres.js';
import { programs } from './needs.ts';
import { newFolder } from './store.ts';
import { until } from './time.ts';

const EXAMPLE = 'deploy/nginx.conf';
const TEMPORARY = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

/** The example, in front of these two processes. Only its ports and its folder change, and it goes without TLS. */
export async function startNginx([first, second]) {
  const folder = await newFolder();
  // Its workers run as another user.
  await chmod(folder, 0o755);
  const host = `127.0.0.1:${await freePort()}`;
  const changes = [
    [/listen 80;/g, `listen 127.0.0.1:${await freePort()};`],
    [/listen 443 .*;/g, `listen ${host};`],
    [/ssl_certificate.*;/g, ''],
    [/\/var\/log\/nginx/g, folder],
    [/127\.0\.0\.1:3001\b/g, new URL(first.url).host],
    [/127\.0\.0\.1:3002\b/g, new URL(second.url).host],
  ];
  let site = readFileSync(EXAMPLE, 'utf8');
  for (const [from, to] of changes) {
    expect(site).toMatch(from);
    site = site.replace(from, to);
  }
  const paths = TEMPORARY.map((name) => `${name}_temp_path ${name};`).join(' ');
  await writeFile(join(folder, 'nginx.conf'), `daemon off; pid pid; events {} http { ${paths}\n${site} }`);

  const nginx = spawn(programs.nginx, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'inherit' });
  const ended = once(nginx, 'close');
  onTestFinished(async () => {
    nginx.kill();
    await ended;
  });
  const url = `http://${host}`;
  await until(async () => expect((await fetch(`${url}/readyz`)).status).toBe(200), 10_000);

  /** How many calls under this path the process has answered at nginx's first try. */
  function answeredBy(server, under) {
    const calls = readFileSync(join(folder, 'taamol.log'), 'utf8').split('\n').slice(0, -1);
    return calls
      .map((line) => JSON.parse(line))
      .filter(({ path, upstream, status }) => path.startsWith(under) && server.url.endsWith(upstream) && status === 200)
      .length;
  }
  return { url, answeredBy };
}
