import { sql } from 'kysely';
import type { Tx } from '../../platform/context.ts';
import type { NoticeDetails, NoticeKind } from './notice-texts.ts';

/** Part of the action's transaction, so an action that rolls back tells nobody. One statement, for any number of people. */
export async function notify(
  tx: Tx,
  userIds: string[],
  kind: NoticeKind,
  link: string,
  details: NoticeDetails = {},
): Promise<void> {
  if (userIds.length === 0) return;
  await tx.db
    .insertInto('notifications')
    .columns(['userId', 'kind', 'details', 'link', 'createdAt'])
    .expression(
      sql`select unnest(${userIds}::uuid[]), ${kind}::text, ${details}::jsonb, ${link}::text, ${tx.now}::timestamptz`,
    )
    .execute();
}
