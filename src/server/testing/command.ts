// The built command, run as an operator would.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, vi } from 'vitest';

export const patiently = { timeout: 80_000, interval: 100 };

/** vitest.config.ts explains the flag. */
export function taamol(args, settings) {
  const child = spawn(process.execPath, ['--liftoff-only', 'bin/taamol.js', ...args.split(' ')], {
    env: { PORT: '0', ...settings },
  });
  const run = { output: '', child, exit: once(child, 'close').then(([code]) => ({ code, output: run.output })) };
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (run.output += text));
  onTestFinished(() => child.kill('SIGKILL'));
  return run;
}

export async function serve(args, settings) {
  const run = taamol(args, settings);
  await vi.waitFor(() => expect(run.output).toContain('running at'), patiently);
  const url = /running at (\S+)/.exec(run.output)[1];

  async function call(route, body?, token = '') {
    const [method, path] = route.split(' ');
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
    return (await (await fetch(url + path, { method, headers, body: JSON.stringify(body) })).json()).data;
  }
  const stop = (signal) => run.child.kill(signal) && run.exit;
  return Object.assign(run, { url, call, stop });
}

export const refusal = (text) => ({ code: 1, output: expect.stringContaining(text) });
