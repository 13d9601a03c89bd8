import type { Actor, Tx } from '../../platform/context.ts';
import { notFound } from '../../platform/refusal.ts';
import { hasDealings } from '../requests/candidates.ts';
import { readApprovedWorker } from '../workers/queries.ts';

/** A customer and a worker have one chat. Gives its id, starting it if need be. */
export async function startChat(tx: Tx, user: Actor, receiverId: string): Promise<number> {
  const [customerId, workerId] = user.role === 'Customer' ? [user.id, receiverId] : [receiverId, user.id];
  const existing = tx.db
    .selectFrom('chats')
    .select('id')
    .where((eb) => eb.and({ customerId, workerId }));
  const old = await existing.executeTakeFirst();
  if (old) return old.id;

  if (user.role === 'Customer') await readApprovedWorker(tx, workerId);
  // A worker may not write to every customer whose request they have merely seen.
  else if (!(await hasDealings(tx, customerId, workerId))) throw notFound();

  const made = await tx.db
    .insertInto('chats')
    .values({ customerId, workerId, createdAt: tx.now })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  // The other person has just started it.
  if (!made) return (await existing.executeTakeFirstOrThrow()).id;

  await tx.db
    .insertInto('chatMembers')
    .values([
      { chatId: made.id, userId: customerId, otherId: workerId },
      { chatId: made.id, userId: workerId, otherId: customerId },
    ])
    .execute();
  return made.id;
}
