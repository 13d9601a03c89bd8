// What is kept about one person. Of other people it holds only what that person sees of them on the site.
import { type RawBuilder, sql } from 'kysely';
import type { Scope } from '../../platform/context.ts';
import { listConsents } from '../accounts/queries.ts';
import { toNotification } from '../notifications/queries.ts';

const pounds = (column: string) => sql`${sql.ref(column)} / 100.0 as ${sql.ref(column.replace(/.*\./, ''))}`;

function queriesAbout(id: string): Record<string, RawBuilder<unknown>> {
  const ownJobs = sql`(select id from jobs where ${id} in (worker_id, customer_id))`;
  const ownOrders = sql`(select id from orders where buyer_id = ${id})`;
  const side = (ofCustomer: string, ofWorker: string) =>
    sql`(select case role when 'Worker' then ${ofWorker}::text else ${ofCustomer}::text end from users where id = ${id})`;

  return {
    requests: sql`select requests.id, status, name_en as service, user_name, phone, city, area, address, ${pounds('price')},
      min_rating, max_rating, starts_at, description, notes, created_at
      from requests join services on services.id = service_id where customer_id = ${id}`,
    offers: sql`select id, request_id, status, message, ${pounds('price')}, warranty_days, created_at
      from offers where worker_id = ${id}`,
    // The export calls a job a booking.
    bookings: sql`select id, request_id, status, ${pounds('price')}, payment_method, warranty_days, created_at, ended_at
      from jobs where id in ${ownJobs}`,
    extras: sql`select id, job_id as booking_id, status, reason, ${pounds('amount')}, created_at
      from extras where job_id in ${ownJobs}`,
    jobPayments: sql`select id, job_id as booking_id, status, ${pounds('amount')}, method, created_at
      from job_payments where job_id in ${ownJobs}`,
    jobSteps: sql`select id, request_id, kind, note, at from request_events
      where mover = ${side('owner', 'bookedWorker')}
        and (job_id in ${ownJobs} or request_id in (select id from requests where customer_id = ${id}))`,
    cases: sql`select cases.id, request_id, origin, outcome, note, opened_at, closed_at,
      case when (origin = 'worker') = (${side('customer', 'worker')} = 'worker') then reason end as reason
      from cases join jobs on jobs.id = job_id where job_id in ${ownJobs}`,
    ratingsGiven: sql`select reviews.id, request_id, rating, comment, reviews.created_at
      from reviews join jobs on jobs.id = job_id where reviews.customer_id = ${id}`,
    ratingsReceived: sql`select reviews.id, request_id, rating, comment, reviews.created_at
      from reviews join jobs on jobs.id = job_id where reviews.worker_id = ${id} and not is_removed`,
    promotions: sql`select id, title, description, ${pounds('price')}, ends_on, removal_reason, created_at
      from promotions where worker_id = ${id}`,
    settlements: sql`select id, ${pounds('amount')}, method, note, void_reason, created_at
      from settlements where worker_id = ${id}`,
    orders: sql`select id, status, payment_status, payment_method, full_name, email, phone, shipping_address, city, state,
      ${pounds('shipping_fee')}, ${pounds('total')}, created_at from orders where buyer_id = ${id}`,
    orderLines: sql`select order_id, sku, name_ar, quantity, ${pounds('price')} from order_lines where order_id in ${ownOrders}`,
    orderSteps: sql`select id, order_id, kind, note, ${pounds('amount')}, at from order_events where order_id in ${ownOrders}`,
    returns: sql`select id, order_id, product_id, quantity, reason, note, status, answer, created_at
      from returns where order_id in ${ownOrders}`,
    productRatings: sql`select id, product_id, rating, comment, created_at from product_reviews where author_id = ${id}`,
    cart: sql`select product_id, quantity from cart_lines where user_id = ${id}`,
    favouriteProducts: sql`select product_id, created_at from favourite_products where user_id = ${id}`,
    favouriteWorkers: sql`select worker_id, created_at from favourite_workers where customer_id = ${id}`,
    chatReports: sql`select id, chat_id, reason, note, opened_at from chat_reports where reporter_id = ${id}`,
    reports: sql`select id, kind, subject_id, reason, outcome, note, opened_at from flags where reporter_id = ${id}`,
    contactMessages: sql`select id, name, phone, message, case when is_mailed then answer end as answer, created_at
      from contact_messages where email = (select email from users where id = ${id})`,
    notificationSwitches: sql`select push, chat_push, email from notification_switches where user_id = ${id}`,
  };
}

export async function readRecords(scope: Scope, userId: string): Promise<Record<string, unknown>> {
  const { db, lang } = scope;
  const records: Record<string, unknown> = { consents: await listConsents(scope, userId) };
  for (const [name, query] of Object.entries(queriesAbout(userId)))
    records[name] = (await sql`${query} order by 1`.execute(db)).rows;

  const notices = await db.selectFrom('notifications').selectAll().where('userId', '=', userId).orderBy('id').execute();
  const notifications = notices.map((row) => ({ text: toNotification(row, lang).text, createdAt: row.createdAt }));
  return { ...records, notifications };
}

export function readMessages({ db }: Scope, userId: string) {
  return db
    .selectFrom('messages')
    .select((eb) => ['id', 'chatId', eb('senderId', '=', userId).as('isOwn'), 'content', 'lat', 'long', 'sentAt'])
    .where('chatId', 'in', db.selectFrom('chatMembers').select('chatId').where('userId', '=', userId))
    .orderBy('id')
    .execute();
}
