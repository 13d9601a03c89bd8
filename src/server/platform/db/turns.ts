import { DatabaseUnavailable } from './engine.ts';

/**
 * A first-come queue for one resource: `await takeTurn()` gives the function that ends the turn.
 * Waiting is bounded, so that code which asks for a second turn during its first fails instead of freezing the site.
 */
export function createTurns(longestWait: number): () => Promise<() => void> {
  const waiting = new Set<() => void>();
  let isTaken = false;

  function release(): void {
    const [next] = waiting;
    if (next) next();
    else isTaken = false;
  }

  return () => {
    if (!isTaken) {
      isTaken = true;
      return Promise.resolve(release);
    }
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        waiting.delete(begin);
        reject(new DatabaseUnavailable('The embedded database stayed busy for too long'));
      }, longestWait);
      const begin = () => {
        clearTimeout(timer);
        waiting.delete(begin);
        resolve(release);
      };
      waiting.add(begin);
    });
  };
}
