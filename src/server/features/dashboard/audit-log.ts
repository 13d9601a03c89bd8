import { sql } from 'kysely';
import { auditAreas } from '../../../contract/rules/audit-actions.ts';
import type { AuditEntry, AuditFilter } from '../../../contract/api/dashboard/dashboard.ts';
import type { Page } from '../../../contract/api/shapes.ts';
import type { Scope } from '../../platform/context.ts';
import { readPage } from '../../platform/db/paging.ts';
import { someoneIn } from '../accounts/queries.ts';

const UUID_LENGTH = 36;

export function listAudit({ db }: Scope, { area, userId, ...page }: AuditFilter): Promise<Page<AuditEntry>> {
  let query = db
    .selectFrom('auditLog')
    .selectAll()
    .select([
      someoneIn('actorId').as('actor'),
      sql<string | null>`(select name from users
        where id = case when length(subject) = ${sql.lit(UUID_LENGTH)} then subject::uuid end)`.as('subjectName'),
    ])
    .orderBy('id', 'desc');
  if (area) query = query.where(sql<string>`split_part(action, '.', 1)`, 'in', auditAreas[area]);
  if (userId) query = query.where((eb) => eb.or({ actorId: userId, subject: userId }));
  return readPage(db, query, page, (row) => ({ ...row, details: { ...row.details }, at: row.at.toISOString() }));
}
