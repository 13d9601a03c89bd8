import type { Logger } from 'pino';

export const DEADLOCK_WARNING = 'A transaction met a deadlock, and runs again';

const DEADLOCK = '40P01';
const RETRIES = 2;

/**
 * Retries a transaction that PostgreSQL rolled back as a deadlock. Locks are normally taken in one order, but closing
 * an account cannot follow it: it finds the user's requests and chats only after locking the user's row.
 */
export async function retryingDeadlocks<Result>(
  log: Logger,
  transact: () => Promise<Result>,
  retries = RETRIES,
): Promise<Result> {
  try {
    return await transact();
  } catch (error) {
    if (retries === 0 || (error as { code?: unknown } | null)?.code !== DEADLOCK) throw error;
    log.warn({ err: error }, DEADLOCK_WARNING);
    return retryingDeadlocks(log, transact, retries - 1);
  }
}
