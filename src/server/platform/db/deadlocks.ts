import type { Logger } from 'pino';

export const DEADLOCK_WARNING = 'A transaction met a deadlock, and runs again';

const DEADLOCK = '40P01';
const RETRIES = 2;

/**
 * Locks are taken in one order, but closing an account cannot keep to it: it learns her requests and chats only once it
 * holds her. The transaction that PostgreSQL gives up has done nothing, so it runs again.
 */
export async function outlastingDeadlocks<Result>(
  log: Logger,
  transact: () => Promise<Result>,
  retries = RETRIES,
): Promise<Result> {
  try {
    return await transact();
  } catch (error) {
    if (retries === 0 || (error as { code?: unknown } | null)?.code !== DEADLOCK) throw error;
    log.warn({ err: error }, DEADLOCK_WARNING);
    return outlastingDeadlocks(log, transact, retries - 1);
  }
}
