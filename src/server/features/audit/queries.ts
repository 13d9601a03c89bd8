import { sql } from 'kysely';
import type { AuditFilter } from '../../../contract/api/dashboard/dashboard.ts';
import { auditAreas } from '../../../contract/rules/audit-actions.ts';
import type { Db } from '../../platform/db/database.ts';

/** Newest first. `userId` finds the entries both by and about that user. */
export function selectAuditEntries(db: Db, { area, userId }: Pick<AuditFilter, 'area' | 'userId'>) {
  let query = db.selectFrom('auditLog').selectAll().orderBy('id', 'desc');
  if (area) query = query.where(sql<string>`split_part(action, '.', 1)`, 'in', auditAreas[area]);
  if (userId) query = query.where((eb) => eb.or({ actorId: userId, subject: userId }));
  return query;
}
