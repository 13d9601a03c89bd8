import { sql } from 'kysely';
import { after, HOUR } from '../../../../contract/rules/cairo-time.ts';
import type { Scope } from '../../../platform/context.ts';

/** An order that has no slot to go by, or cannot ship, is a worry from this long before its visit. */
const SHORT_NOTICE = 3 * HOUR;
/** After this long, the visit has gone ahead without it, or needs a new date. */
const FORGOTTEN_AFTER = 12 * HOUR;

/** The orders that a booked worker waits for, and that will not be there when the visit starts unless someone acts. */
export function selectLateMaterials({ db, now }: Scope) {
  const isSoon = sql`needed_by <= ${after(now, SHORT_NOTICE)}`;
  const cause = sql<string | null>`case
    when slot_ends_at > needed_by then 'slotAfterVisit'
    when payment_method <> 'cash' and payment_status <> 'paid' and (slot_ends_at < ${now} or ${isSoon}) then 'unpaid'
    when slot_ends_at < ${now} then 'slotMissed'
    when slot_ends_at is null and ${isSoon} then 'notDelivered'
    end`;
  return db
    .selectFrom('orders')
    .select(['id as orderId', 'requestId', cause.as('cause'), sql<Date>`coalesce(slot_ends_at, needed_by)`.as('dueAt')])
    .where(sql<boolean>`status in ('placed', 'shipped') and awaited_by is not null and hold is null and not is_pick_up`)
    .where('neededBy', '>', after(now, -FORGOTTEN_AFTER))
    .where(cause, 'is not', null);
}
