import { type RawBuilder, sql } from 'kysely';
import type { Obstacles } from '../../../contract/privacy.ts';
import type { Scope } from '../../platform/context.ts';
import { commission } from '../commission/statements.ts';

/** Each is about the row `users`. */
const conditions: Record<Obstacles[number], RawBuilder<boolean>> = {
  job: sql`exists (select from requests where customer_id = users.id and status in ('pending', 'waitingForExecution'))
    or exists (select from bookings where worker_id = users.id and status = 'open')`,
  order: sql`exists (select from orders where buyer_id = users.id and (
    status in ('placed', 'shipped') or receipt_status = 'pending'
    or exists (select from returns where order_id = orders.id and status = 'asked')
    or exists (select from refunds where order_id = orders.id and made_at is null)))`,
  debt: sql`(select coalesce(sum(${commission}), 0) from bookings where worker_id = users.id and status = 'completed')
    > (select coalesce(sum(amount), 0) from settlements where worker_id = users.id and void_reason is null)`,
  // Deleting would take the evidence with it.
  complaint: sql`exists (select from cases
      join bookings on bookings.id = booking_id join requests on requests.id = cases.request_id
      where closed_at is null and users.id in (worker_id, customer_id))
    or exists (select from chat_reports join chat_members using (chat_id) where closed_at is null and user_id = users.id)`,
  lastAdmin: sql`role = 'Admin'
    and not exists (select from users other where other.role = 'Admin' and other.is_active and other.id <> users.id)`,
};

export async function readObstacles({ db }: Scope, userId: string): Promise<Obstacles> {
  const found = Object.entries(conditions).map(([name, holds]) => sql`case when ${holds} then ${sql.lit(name)} end`);
  const { obstacles } = await db
    .selectFrom('users')
    .select(sql<Obstacles>`array_remove(array[${sql.join(found)}], null)`.as('obstacles'))
    .where('id', '=', userId)
    .executeTakeFirstOrThrow();
  return obstacles;
}
