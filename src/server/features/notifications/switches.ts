import type { Switches } from '../../../contract/api/notifications/notifications.ts';
import type { Scope } from '../../platform/context.ts';

export async function readSwitches({ db }: Scope, userId: string): Promise<Switches> {
  const set = await db.selectFrom('notificationSwitches').selectAll().where('userId', '=', userId).executeTakeFirst();
  return set ?? { push: true, chatPush: true, email: true };
}

export function setSwitches({ db }: Scope, userId: string, change: Partial<Switches>): Promise<Switches> {
  return db
    .insertInto('notificationSwitches')
    .values({ ...change, userId })
    .onConflict((conflict) => conflict.column('userId').doUpdateSet({ ...change, userId }))
    .returningAll()
    .executeTakeFirstOrThrow();
}
