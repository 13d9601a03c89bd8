import { vi } from 'vitest';

export const seconds = (milliseconds) => `${(milliseconds / 1000).toFixed(milliseconds < 1000 ? 2 : 1)} s`;

/** Gives the work's result, and the milliseconds that it took. */
export async function timed(work) {
  const start = performance.now();
  return [await work(), performance.now() - start];
}

/** Waits until the check stops throwing, and gives the milliseconds that this took. */
export async function until(check, timeout = 60_000) {
  return (await timed(() => vi.waitFor(check, { timeout, interval: 25 })))[1];
}
