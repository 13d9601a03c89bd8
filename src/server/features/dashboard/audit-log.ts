import { sql } from 'kysely';
import type { AuditEntry, AuditFilter } from '../../../contract/api/dashboard/dashboard.ts';
import type { Page } from '../../../contract/api/shapes.ts';
import type { Scope } from '../../platform/context.ts';
import { readPage } from '../../platform/db/paging.ts';
import { someoneIn } from '../accounts/queries.ts';
import { selectAuditEntries } from '../audit/queries.ts';

const UUID_LENGTH = 36;

export function listAudit({ db }: Scope, filter: AuditFilter): Promise<Page<AuditEntry>> {
  const query = selectAuditEntries(db, filter).select([
    someoneIn('actorId').as('actor'),
    sql<string | null>`(select name from users
        where id = case when length(subject) = ${sql.lit(UUID_LENGTH)} then subject::uuid end)`.as('subjectName'),
  ]);
  return readPage(db, query, filter, (row) => ({ ...row, details: { ...row.details }, at: row.at.toISOString() }));
}
