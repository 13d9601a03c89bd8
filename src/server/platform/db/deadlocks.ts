const DEADLOCK = '40P01';
const RETRIES = 2;

/**
 * Locks are taken in one order, but closing an account cannot keep to it: it learns her requests and chats only once it
 * holds her. The transaction that PostgreSQL gives up has done nothing, so it runs again.
 */
export async function outlastingDeadlocks<Result>(transact: () => Promise<Result>, retries = RETRIES): Promise<Result> {
  try {
    return await transact();
  } catch (error) {
    if (retries === 0 || (error as { code?: unknown } | null)?.code !== DEADLOCK) throw error;
    return outlastingDeadlocks(transact, retries - 1);
  }
}
