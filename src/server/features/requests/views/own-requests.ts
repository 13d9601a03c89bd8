// What a later feature may ask about one customer's requests.
import type { Db } from '../../../platform/db/database.ts';

export function selectOwnRequests(db: Db, customerId: string) {
  return db
    .selectFrom('requests')
    .select(['id', 'serviceId', 'description', 'items', 'districtId', 'city', 'area', 'address'])
    .where('customerId', '=', customerId);
}

/** Those that wait for a worker or are booked, the latest first. */
export function selectOpenRequests(db: Db, customerId: string) {
  return selectOwnRequests(db, customerId)
    .where('status', 'in', ['pending', 'waitingForExecution'])
    .orderBy('id', 'desc');
}
