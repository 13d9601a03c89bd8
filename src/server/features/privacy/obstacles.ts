import { type RawBuilder, sql } from 'kysely';
import { CAIRO, cairoDay } from '../../../contract/rules/cairo-time.ts';
import type { Obstacles } from '../../../contract/api/privacy/privacy.ts';
import type { Scope } from '../../platform/context.ts';
import { totalsOf } from '../commission/statements.ts';

/** This, like each condition, is about the row `users`. */
export const openJobCount = sql<number>`(
  (select count(*) from requests where customer_id = users.id and status in ('pending', 'waitingForExecution'))
  + (select count(*) from bookings where worker_id = users.id and status = 'open'))`;

const conditionsAt = (now: Date): Record<Obstacles[number], RawBuilder<boolean>> => ({
  job: sql`${openJobCount} > 0`,
  order: sql`exists (select from orders where buyer_id = users.id and (
    status in ('placed', 'shipped') or receipt_status = 'pending'
    or exists (select from returns where order_id = orders.id and status = 'asked')
    or exists (select from refunds where order_id = orders.id and made_at is null)))`,
  debt: sql`${totalsOf.commission} > ${totalsOf.settled}`,
  warranty: sql`exists (select from bookings where worker_id = users.id and status = 'completed' and warranty_days > 0
    and (ended_at at time zone ${CAIRO})::date + warranty_days >= ${cairoDay(now)}::date)`,
  // Deleting would take the evidence with it.
  complaint: sql`exists (select from cases
      join bookings on bookings.id = booking_id join requests on requests.id = cases.request_id
      where closed_at is null and users.id in (worker_id, customer_id))
    or exists (select from chat_reports join chat_members using (chat_id) where closed_at is null and user_id = users.id)
    or exists (select from flags where closed_at is null and author_id = users.id)`,
  lastAdmin: sql`role = 'Admin'
    and not exists (select from users other where other.role = 'Admin' and other.is_active and other.id <> users.id)`,
});

export async function readObstacles({ db, now }: Scope, userId: string): Promise<Obstacles> {
  const found = Object.entries(conditionsAt(now)).map(
    ([name, holds]) => sql`case when ${holds} then ${sql.lit(name)} end`,
  );
  const { obstacles } = await db
    .selectFrom('users')
    .select(sql<Obstacles>`array_remove(array[${sql.join(found)}], null)`.as('obstacles'))
    .where('id', '=', userId)
    .executeTakeFirstOrThrow();
  return obstacles;
}
