import type { Context, Tx } from '../context.ts';
import { sha256 } from '../keys.ts';
import { Refusal } from '../refusal.ts';

interface Attempt {
  userId: string;
  route: string;
  key: string;
  input: unknown;
}

/**
 * Runs the call's transaction once per idempotency key. A repeat gets the first result.
 * That result is stored and must still be valid after an upgrade, so it should be only the id of what was made.
 * The key commits with the work: a refused call does not use it up, and a simultaneous repeat waits on the insert.
 */
export function onceForKey(transaction: Context['transaction'], attempt: Attempt): Context['transaction'] {
  const identity = { userId: attempt.userId, route: attempt.route, key: sha256(attempt.key) };
  const inputHash = sha256(JSON.stringify(attempt.input));

  return <Result>(work: (tx: Tx) => Promise<Result>) =>
    transaction(async (tx) => {
      const stored = await tx.db
        .insertInto('idempotencyKeys')
        .values({ ...identity, inputHash, createdAt: tx.now })
        // An update that changes nothing, so that the row comes back either way.
        .onConflict((conflict) => conflict.columns(['userId', 'route', 'key']).doUpdateSet({ key: identity.key }))
        .returning(['inputHash', 'reply'])
        .executeTakeFirstOrThrow();

      if (stored.inputHash !== inputHash) throw new Refusal('idempotency.keyReused');
      if (stored.reply !== null) return JSON.parse(stored.reply) as Result;

      const result = await work(tx);
      await tx.db
        .updateTable('idempotencyKeys')
        .set({ reply: JSON.stringify(result ?? null) })
        .where((eb) => eb.and(identity))
        .execute();
      return result;
    });
}
