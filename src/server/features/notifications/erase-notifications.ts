import { sql } from 'kysely';
import type { Tx } from '../../platform/context.ts';
import type { Account } from '../accounts/lock-account.ts';

/**
 * Deletes a user's notices, and other people's notices about the user: those whose link holds the user's id or is in
 * `links`. Several workers can share one request's link, so for a worker only the notices with the worker's name go.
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
