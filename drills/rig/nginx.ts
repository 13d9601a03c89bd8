import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { runNginx } from '../../scripts/nginx.js';
import { newFolder } from './store.ts';
import { until } from './time.ts';

export async function startNginx([first, second]) {
  const folder = await newFolder();
  const nginx = await runNginx(folder, [first.url, second.url], { hasTls: false });
  onTestFinished(() => nginx.stop());
  const { url } = nginx;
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
