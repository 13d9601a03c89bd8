import { fork } from 'node:child_process';
import { once } from 'node:events';

/** The time zone is far from Cairo's, so that any use of the server's own zone shows. */
export const COMMON_SETTINGS = { TZ: 'America/Los_Angeles', PORT: '0', TAAMOL_RATE_LIMITS: 'off' };

/** A test's server lives too briefly to gain from optimising its code or from freeing memory early. */
const FOR_A_SHORT_LIFE = ['--liftoff-only', '--no-opt', '--min-semi-space-size=32', '--single-threaded-gc'];

/** Starts a Node program that ends with this process at the latest. */
export function startProcess(path, args, settings, options = {}) {
  const child = fork(path, args, {
    env: { ...COMMON_SETTINGS, ...settings },
    execArgv: FOR_A_SHORT_LIFE,
    ...options,
  });
  const kill = () => child.kill('SIGKILL');
  process.once('exit', kill);
  const exited = once(child, 'exit').finally(() => process.off('exit', kill));

  return {
    child,
    /** Waits for something that the process will do, and fails if the process ends first. */
    expecting: (promise) =>
      Promise.race([
        promise,
        exited.then(([code, signal]) => Promise.reject(new Error(`The server stopped with ${code ?? signal}`))),
      ]),
    async end(signal) {
      child.kill(signal);
      await exited;
    },
  };
}
