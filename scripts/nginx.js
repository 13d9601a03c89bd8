// Runs deploy/nginx.conf on loopback, for the drills and the benchmarks. Only its ports, files and certificate change.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findOnPath } from './browser.js';
import { freePort } from './postgres.js';

/** Debian keeps it off an ordinary user's PATH. */
export const findNginx = () => findOnPath('nginx') ?? ['/usr/sbin/nginx'].find((path) => existsSync(path));

const TEMPORARY = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
const SELF_SIGNED = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout privkey.pem -out fullchain.pem';

/** In front of the two `urls`. It may not be listening yet. Its access log is `taamol.log` in the folder. */
export async function runNginx(folder, urls, { hasTls }) {
  const program = findNginx() ?? assert.fail('This needs nginx');
  // Its workers run as another user.
  chmodSync(folder, 0o755);
  if (hasTls) execFileSync('openssl', SELF_SIGNED.split(' '), { cwd: folder, stdio: 'ignore' });
  const host = `127.0.0.1:${await freePort()}`;
  const changes = [
    [/listen 80;/g, `listen 127.0.0.1:${await freePort()};`],
    [/listen 443( .*);/g, `listen ${host}${hasTls ? '$1' : ''};`],
    hasTls ? [/\/etc\/letsencrypt\/live\/example\.com/g, folder] : [/ssl_certificate.*;/g, ''],
    // Keep the port in `Host`: it is not the default, and a WebSocket's origin includes it.
    [/Host \$host/g, 'Host $http_host'],
    [/\/var\/log\/nginx/g, folder],
    [/127\.0\.0\.1:3001\b/g, new URL(urls[0]).host],
    [/127\.0\.0\.1:3002\b/g, new URL(urls[1]).host],
  ];
  let site = readFileSync(new URL('../deploy/nginx.conf', import.meta.url), 'utf8');
  for (const [from, to] of changes) {
    assert.match(site, from);
    site = site.replace(from, to);
  }
  const paths = TEMPORARY.map((name) => `${name}_temp_path ${name};`).join(' ');
  writeFileSync(join(folder, 'nginx.conf'), `daemon off; pid pid; events {} http { ${paths}\n${site} }`);

  const nginx = spawn(program, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'inherit' });
  const ended = once(nginx, 'close');
  process.once('exit', () => nginx.kill());
  return {
    url: `${hasTls ? 'https' : 'http'}://${host}`,
    async stop() {
      nginx.kill();
      await ended;
    },
  };
}
