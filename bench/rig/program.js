// A server under test, in a process of its own.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';

const running = new Set();
process.once('exit', () => running.forEach((child) => child.kill('SIGKILL')));

/** Resolves once it has printed "running at ADDRESS". `onLine` hears all that it prints. */
export async function startProgram(args, env, onLine = () => {}) {
  const startedAt = performance.now();
  const child = spawn(process.execPath, args, {
    env: { NODE_ENV: 'production', ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  running.add(child);
  const exit = once(child, 'exit').finally(() => running.delete(child));

  const url = await new Promise((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      const address = /running at (\S+)/.exec(line)?.[1];
      if (address) resolve(address);
      onLine(line);
    });
    void exit.then(() => reject(new Error(`${args.join(' ')} ended before it served`)));
  });

  return {
    url,
    startedAt,
    /** Resident memory, in MB. */
    async memory() {
      const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(child.pid)]);
      return (Number(stdout) * 1024) / 1e6;
    },
    /** CPU time in milliseconds. It needs Linux, which counts it in hundredths of a second. */
    processorTime() {
      const [user, system] = readFileSync(`/proc/${child.pid}/stat`, 'utf8').split(' ').slice(13);
      return (Number(user) + Number(system)) * 10;
    },
    async stop() {
      child.kill();
      await exit;
    },
  };
}
