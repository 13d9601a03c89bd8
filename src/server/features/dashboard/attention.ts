import { type RawBuilder, sql } from 'kysely';
import type { Attention } from '../../../contract/api/dashboard/dashboard.ts';
import type { Scope } from '../../platform/context.ts';
import { isLow } from '../catalog/queries.ts';
import { countQueues } from '../orders/list-orders.ts';
import { isUnanswered } from '../requests/views/admin-requests.ts';

const count = (rows: RawBuilder<unknown>) => sql<number>`(select count(*) from ${rows})`;
const open = (table: string) => count(sql`${sql.table(table)} where closed_at is null`);

export async function readAttention(scope: Scope): Promise<Attention> {
  const counts = await scope.db
    .selectNoFrom([
      count(sql`workers join users on users.id = user_id where status = 'pending' and is_active`).as('ids'),
      open('cases').as('cases'),
      open('chatReports').as('chatReports'),
      open('flags').as('flags'),
      open('contactMessages').as('messages'),
      count(sql`requests where ${isUnanswered(scope.now)}`).as('unansweredRequests'),
      count(sql`products where ${isLow}`).as('lowStock'),
    ])
    .executeTakeFirstOrThrow();
  return { ...counts, ...(await countQueues(scope)) };
}
