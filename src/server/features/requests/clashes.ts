import { type Expression, sql } from 'kysely';

/** Whether this worker has another job within two hours of the outer query's `requests` row. */
export function clashOf(workerId: Expression<string | null>) {
  return sql<boolean>`exists (
    select from bookings other_booking join requests other_request on other_request.id = other_booking.request_id
    where other_booking.worker_id = ${workerId} and other_booking.status = 'open'
      and other_booking.progress <> 'finished' and other_request.id <> requests.id
      and other_request.starts_at between requests.starts_at - interval '2 hours' and requests.starts_at + interval '2 hours'
  )`;
}
