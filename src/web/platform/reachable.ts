// A weak network drops and returns with no `online` event, so the only way to know is to call the server.
import { apiUrl } from './addresses.ts';

const PROBE_MS = 4000;

export const isReachable = (): Promise<boolean> =>
  fetch(`${apiUrl}/api/site`, { signal: AbortSignal.timeout(PROBE_MS * 2) }).then(
    ({ ok }) => ok,
    () => false,
  );

let waiting: Promise<void> | undefined;

/** Calls the server, with a pause before each try, until it answers. All callers share the same tries. */
export function whenReachable(): Promise<void> {
  return (waiting ??= (async () => {
    do await new Promise((resolve) => setTimeout(resolve, PROBE_MS));
    while (!(await isReachable()));
    waiting = undefined;
  })());
}
