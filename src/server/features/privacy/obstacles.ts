import { type RawBuilder, sql } from 'kysely';
import { CAIRO, cairoDay } from '../../../contract/rules/cairo-time.ts';
import type { Obstacles } from '../../../contract/api/privacy/privacy.ts';
import type { Scope } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { totalsOf } from '../commission/statements.ts';
import { selectCases } from '../jobs/cases/case-queries.ts';
import { selectCompletedJobs, selectJobs } from '../jobs/queries.ts';

/** This, like each condition below, is about the outer query's `users` row. */
export const openJobCount = (db: Db) => sql<number>`(
  (select count(*) from requests where customer_id = users.id and status in ('pending', 'waitingForExecution'))
  + (select count(*) from ${selectJobs(db).select(['workerId', 'status'])} jobs where worker_id = users.id and status = 'open'))`;

const conditionsIn = ({ db, now }: Scope): Record<Obstacles[number], RawBuilder<boolean>> => ({
  job: sql`${openJobCount(db)} > 0`,
  order: sql`exists (select from orders where buyer_id = users.id and (
    status in ('placed', 'shipped') or receipt_status = 'pending'
    or exists (select from returns where order_id = orders.id and status = 'asked')
    or exists (select from refunds where order_id = orders.id and made_at is null)))`,
  debt: sql`${totalsOf(db).commission} > ${totalsOf(db).settled}`,
  warranty: sql`exists (select from ${selectCompletedJobs(db)} completed where worker_id = users.id and warranty_days > 0
    and (completed_at at time zone ${CAIRO})::date + warranty_days >= ${cairoDay(now)}::date)`,
  // Deleting would take the evidence with it.
  complaint: sql`exists (select from ${selectCases(db)} cases where closed_at is null and users.id in (worker_id, customer_id))
    or exists (select from chat_reports join chat_members using (chat_id) where closed_at is null and user_id = users.id)
    or exists (select from flags where closed_at is null and author_id = users.id)`,
  lastAdmin: sql`role = 'Admin'
    and not exists (select from users other where other.role = 'Admin' and other.is_active and other.id <> users.id)`,
});

export async function readObstacles(scope: Scope, userId: string): Promise<Obstacles> {
  const found = Object.entries(conditionsIn(scope)).map(
    ([name, holds]) => sql`case when ${holds} then ${sql.lit(name)} end`,
  );
  const { obstacles } = await scope.db
    .selectFrom('users')
    .select(sql<Obstacles>`array_remove(array[${sql.join(found)}], null)`.as('obstacles'))
    .where('id', '=', userId)
    .executeTakeFirstOrThrow();
  return obstacles;
}
