/** Enough to hide a distant bucket's delay, and few enough to hold in memory. */
const FILES_AT_ONCE = 8;

/** Lets a loop start the next file before the last is done, a few at a time. Results come in the order of starting. */
export function filesInFlight<Result>(onDone: (result: Result) => Promise<void> | void = () => undefined) {
  const pending: Promise<Result>[] = [];

  async function finishAllBut(count: number): Promise<void> {
    for (const oldest of pending.splice(0, pending.length - count)) await onDone(await oldest);
  }

  return {
    add(work: Promise<Result>): Promise<void> {
      // Its failure is thrown when its turn comes, and must not end the process before that.
      work.catch(() => undefined);
      pending.push(work);
      return finishAllBut(FILES_AT_ONCE);
    },
    finish: () => finishAllBut(0),
  };
}
