import { sql } from 'kysely';
import type { Scope, Tx } from '../../platform/context.ts';
import { readRecords } from '../../platform/db/records.ts';
import type { Account } from '../accounts/lock-account.ts';
import { describeNotice } from './describe-notice.ts';

export async function exportNotifications({ db, lang }: Scope, userId: string) {
  const notices = await db.selectFrom('notifications').selectAll().where('userId', '=', userId).orderBy('id').execute();
  return {
    ...(await readRecords(db, {
      notificationSwitches: sql`select push, chat_push, email, phone from notification_switches where user_id = ${userId}`,
    })),
    notifications: notices.map(({ kind, details, createdAt }) => ({
      text: describeNotice(kind, details, lang),
      createdAt,
    })),
  };
}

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

export async function eraseOwnNotices({ db }: Tx, userId: string): Promise<void> {
  await db.deleteFrom('notifications').where('userId', '=', userId).execute();
}

/** Takes the `note` out of the notices with these links, and leaves the rest of each. */
export async function eraseQuotedNotes({ db }: Tx, links: string[]): Promise<void> {
  if (links.length === 0) return;
  await db
    .updateTable('notifications')
    .set({ details: sql`details - 'note'` })
    .where(sql<boolean>`link = any(${links})`)
    .execute();
}
