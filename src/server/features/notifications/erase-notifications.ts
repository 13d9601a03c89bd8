import { sql } from 'kysely';
import type { Tx } from '../../platform/context.ts';
import type { Account } from '../accounts/lock-account.ts';

/**
 * Her own, and other people's that quote her: those whose link holds her id, or is among `links`.
 * A worker shares a request with others, so there only those that name him go.
 */
export async function eraseNotifications({ db }: Tx, { id, role, name }: Account, links: string[]): Promise<void> {
  await db.deleteFrom('notificationSwitches').where('userId', '=', id).execute();
  await db
    .deleteFrom('notifications')
    .where(
      sql<boolean>`user_id = ${id} or strpos(link, ${id}) > 0
        or (link = any(${links}) and (${role !== 'Worker'} or details->>'name' = ${name}))`,
    )
    .execute();
}
