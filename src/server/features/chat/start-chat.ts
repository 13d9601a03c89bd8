import { sql } from 'kysely';
import type { Actor, Tx } from '../../platform/context.ts';
import { notFound } from '../../platform/refusal.ts';
import { readApprovedWorker } from '../workers/queries.ts';

/** Gives the id of the two's one chat, old or new. */
export async function startChat(tx: Tx, user: Actor, receiverId: string): Promise<number> {
  const [customerId, workerId] = user.role === 'Customer' ? [user.id, receiverId] : [receiverId, user.id];
  const existing = tx.db
    .selectFrom('chats')
    .select('id')
    .where((eb) => eb.and({ customerId, workerId }));
  const old = await existing.executeTakeFirst();
  if (old) return old.id;

  if (user.role === 'Customer') await readApprovedWorker(tx, workerId);
  else await checkHasDealings(tx, customerId, workerId);

  const made = await tx.db
    .insertInto('chats')
    .values({ customerId, workerId, createdAt: tx.now })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  // The other has just started it.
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

/** So that a worker cannot write to every customer whose request he has seen. */
async function checkHasDealings({ db }: Tx, customerId: string, workerId: string): Promise<void> {
  const his = sql`request_id = requests.id and worker_id = ${workerId}`;
  await db
    .selectFrom('requests')
    .select('id')
    .where('customerId', '=', customerId)
    .where(
      sql<boolean>`(named_worker_id = ${workerId} or exists (select from offers where ${his}) or exists (select from bookings where ${his}))`,
    )
    .limit(1)
    .executeTakeFirstOrThrow(notFound);
}
