import { sql } from 'kysely';
import type { Tx } from '../../platform/context.ts';

/** Her own, and other people's that quote her: those whose link holds her id, or is among `links`. */
export async function eraseNotifications({ db }: Tx, userId: string, links: string[]): Promise<void> {
  await db.deleteFrom('notificationSwitches').where('userId', '=', userId).execute();
  await db
    .deleteFrom('notifications')
    .where(sql<boolean>`user_id = ${userId} or strpos(link, ${userId}) > 0 or link = any(${links})`)
    .execute();
}
