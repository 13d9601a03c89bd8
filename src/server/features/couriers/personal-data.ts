// A run copies nothing about a buyer: it reads the order. So erasing a buyer's orders leaves nothing to erase here.
import { sql } from 'kysely';
import type { Scope } from '../../platform/context.ts';
import { readRecords } from '../../platform/db/records.ts';
import { orderIdsOf } from '../orders/queries.ts';

export function exportDeliveries({ db }: Scope, buyerId: string) {
  return readRecords(db, {
    courierVisits: sql`select order_id, sent_at, miss_reason, answered_at, outcome
      from run_orders join runs on runs.id = run_id where sent_at is not null and order_id in ${orderIdsOf(buyerId)}`,
  });
}
