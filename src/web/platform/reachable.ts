// A weak network drops and returns with no `online` event, so the only way to know is to ask.
import { apiUrl } from './addresses.ts';

const PROBE_MS = 4000;

export const isReachable = (): Promise<boolean> =>
  fetch(`${apiUrl}/api/site`, { signal: AbortSignal.timeout(PROBE_MS * 2) }).then(
    ({ ok }) => ok,
    () => false,
  );

let waiting: Promise<void> | undefined;

/** Asks after a pause, and until the server answers. Everyone who waits shares the one question. */
export function whenReachable(): Promise<void> {
  return (waiting ??= (async () => {
    do await new Promise((resolve) => setTimeout(resolve, PROBE_MS));
    while (!(await isReachable()));
    waiting = undefined;
  })());
}
