import type { Tx } from '../../platform/context.ts';
import { notFound } from '../../platform/refusal.ts';

export function lockWorker({ db }: Tx, workerId: string) {
  return db
    .selectFrom('workers')
    .innerJoin('users', 'users.id', 'workers.userId')
    .selectAll('workers')
    .select(['users.name', 'users.city'])
    .where('userId', '=', workerId)
    .forNoKeyUpdate('workers')
    .executeTakeFirstOrThrow(notFound);
}
