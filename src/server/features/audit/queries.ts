import { sql } from 'kysely';
import type { AuditFilter } from '../../../contract/api/dashboard/dashboard.ts';
import { auditAreas } from '../../../contract/rules/audit-actions.ts';
import type { Db } from '../../platform/db/database.ts';
import { chosenOrder, isInPeriod } from '../../platform/db/table-query.ts';

/** Newest first, unless another order is chosen. `userId` finds the entries both by and about that user. */
export function selectAuditEntries(db: Db, filter: AuditFilter) {
  const { area, userId } = filter;
  let query = db
    .selectFrom('auditLog')
    .selectAll()
    .where(isInPeriod('at', filter))
    .orderBy(chosenOrder(filter, { at: 'at' }, 'id') ?? sql`id desc`);
  if (area) query = query.where(sql<string>`split_part(action, '.', 1)`, 'in', auditAreas[area]);
  if (userId) query = query.where((eb) => eb.or({ actorId: userId, subject: userId }));
  return query;
}
