// The built command, as real processes.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';
import { freePort } from '../../scripts/postgres.js';

const COMMAND = 'bin/taamol.js';

export const taamol = (env, ...args) => promisify(execFile)(process.execPath, [COMMAND, ...args], { env });

/** `taamol serve`, on a port that it keeps from one start to the next. */
export async function serve(settings) {
  const env = { PORT: String(await freePort()), ...settings };
  const output = [];
  let child;
  let ended;

  function start() {
    child = spawn(process.execPath, [COMMAND, 'serve'], { env, stdio: ['ignore', 'pipe', 'pipe'] });
    ended = once(child, 'close');
    return new Promise((resolve, reject) => {
      void ended.then(([code]) => reject(new Error(`The server ended with ${code}:\n${output.slice(-20).join('\n')}`)));
      for (const input of [child.stdout, child.stderr]) {
        createInterface({ input }).on('line', (line) => {
          output.push(line);
          if (line.includes('is running at')) resolve(undefined);
        });
      }
    });
  }

  /** Gives the exit code. */
  async function end(signal) {
    child.kill(signal);
    return (await ended)[0];
  }

  onTestFinished(() => end('SIGKILL'));
  await start();

  return {
    url: `http://127.0.0.1:${env.PORT}`,
    output,
    start,
    pid: () => child.pid,
    isRunning: () => child.exitCode === null && child.signalCode === null,
    kill: () => end('SIGKILL'),
    stop: () => end('SIGTERM'),
    /** What it has logged as errors. */
    errors: () => output.filter((line) => /^\{"level":(50|60|"error"|"fatal")/.test(line)),
  };
}
