import { type InferResult, sql } from 'kysely';
import { cleanEmail } from '../../../contract/rules/input.ts';
import type { PeopleFilter, Person, PersonSummary } from '../../../contract/api/people/people.ts';
import type { Page } from '../../../contract/api/shapes.ts';
import type { Scope } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { holdsName, holdsPhone } from '../../platform/db/names.ts';
import { readPage } from '../../platform/db/paging.ts';
import { notFound } from '../../platform/refusal.ts';
import { avatarUrl } from '../accounts/avatars.ts';
import { listConsents } from '../accounts/queries.ts';
import { readBalance } from '../commission/statements.ts';
import { openJobCount, readObstacles } from '../privacy/obstacles.ts';
import { involves } from '../requests/views/admin-requests.ts';

function selectPeople(db: Db) {
  return db
    .selectFrom('users')
    .leftJoin('workers', 'workers.userId', 'users.id')
    .select(['id', 'role', 'name', 'email', 'phone', 'city', 'area', 'avatarKey', 'createdAt'])
    .select(['suspendedAt', 'suspensionReason', 'workers.status as verification', 'rating'])
    .where('deletedAt', 'is', null);
}

function toSummary(row: InferResult<ReturnType<typeof selectPeople>>[number]): PersonSummary {
  return {
    ...row,
    profileImage: avatarUrl(row.avatarKey),
    suspension: row.suspendedAt && { reason: row.suspensionReason ?? '', at: row.suspendedAt.toISOString() },
    createdAt: row.createdAt.toISOString(),
  };
}

export function listPeople({ db }: Scope, { q, show, ...page }: PeopleFilter): Promise<Page<PersonSummary>> {
  let query = selectPeople(db).orderBy('createdAt', 'desc').orderBy('id');
  if (show) query = show === 'suspended' ? query.where('isActive', 'is', false) : query.where('role', '=', show);
  if (q) {
    query = query.where(
      sql<boolean>`(${holdsName('name', q)} or ${holdsPhone('phone', q)} or strpos(email, ${cleanEmail(q)}) > 0)`,
    );
  }
  return readPage(db, query, page, toSummary);
}

export async function readPerson(scope: Scope, id: string): Promise<Person> {
  const row = await selectPeople(scope.db)
    .select([
      sql<number>`(select count(*) from requests where ${involves(scope.db, id)})`.as('requestCount'),
      openJobCount(scope.db).as('openRequestCount'),
      sql<number>`(select count(*) from orders where buyer_id = ${id})`.as('orderCount'),
      sql<number>`(select count(*) from flags where author_id = ${id}) + (select count(*) from chat_reports
        join chat_members using (chat_id) where user_id = ${id} and reporter_id <> ${id})`.as('reportCount'),
    ])
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);

  return {
    ...row,
    ...toSummary(row),
    owed: row.role === 'Worker' ? (await readBalance(scope, id)).owed : 0,
    consents: (await listConsents(scope, id)).map((consent) => ({ ...consent, at: consent.at.toISOString() })),
    obstacles: await readObstacles(scope, id),
  };
}
