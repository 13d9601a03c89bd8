/** Enough to hide a distant bucket's latency, and few enough to hold in memory. */
const FILES_AT_ONCE = 8;

/** Lets a loop work on a few files at once. Results are handled in the order in which the work started. */
export function filesInFlight<Result>(onDone: (result: Result) => Promise<void> | void = () => undefined) {
  const pending: Promise<Result>[] = [];

  async function finishAllBut(count: number): Promise<void> {
    for (const oldest of pending.splice(0, pending.length - count)) await onDone(await oldest);
  }

  return {
    add(work: Promise<Result>): Promise<void> {
      // A failure is thrown when this file is awaited. Until then it must not count as an unhandled rejection.
      work.catch(() => undefined);
      pending.push(work);
      return finishAllBut(FILES_AT_ONCE);
    },
    finish: () => finishAllBut(0),
  };
}
