import { type InferResult, sql } from 'kysely';
import type { PeopleFilter, Person, PersonSummary } from '../../../contract/api/people/people.ts';
import type { Page } from '../../../contract/api/shapes.ts';
import { cleanEmail } from '../../../contract/rules/input.ts';
import { may } from '../../../contract/rules/staff.ts';
import type { Actor, Scope } from '../../platform/context.ts';
import { holdsName, holdsPhone } from '../../platform/db/names.ts';
import { readPage } from '../../platform/db/paging.ts';
import { chosenOrder, isInPeriod } from '../../platform/db/table-query.ts';
import { notFound } from '../../platform/refusal.ts';
import { avatarUrl } from '../accounts/avatars.ts';
import { keepStaffForOwners } from '../accounts/owners-only.ts';
import { listConsents } from '../accounts/queries.ts';
import { chatReportCountAgainst } from '../chat/reports/queries.ts';
import { readBalance } from '../commission/balances.ts';
import { flagCountAgainst } from '../flags/queries.ts';
import { isClaimed, listClaims } from '../numbers/claims/claim-rows.ts';
import { orderCountOf } from '../orders/queries.ts';
import { areaNameIn } from '../places/area-name.ts';
import { readObstacles } from '../privacy/obstacles.ts';
import { openRequestCountOf, requestCountOf } from '../requests/queries.ts';
import { hasPostedIn } from '../requests/views/admin-requests.ts';
import { hasTrade, readReach, selectWorkerStatuses, tradesOfUser } from '../workers/queries.ts';

function selectPeople({ db, lang }: Scope) {
  return db
    .selectFrom('users')
    .leftJoin(selectWorkerStatuses(db).as('worker'), 'worker.workerId', 'users.id')
    .select([
      'id',
      'role',
      'staffRole',
      'name',
      'email',
      'phone',
      'loginPhone',
      'city',
      'area',
      'avatarKey',
      'createdAt',
    ])
    .select(['suspendedAt', 'suspensionReason', 'worker.status as verification', 'rating'])
    .select([tradesOfUser.as('serviceIds'), areaNameIn(lang, 'worker.districtId', 'users.area').as('areaName')])
    .where('deletedAt', 'is', null)
    .where('isUnclaimed', '=', false);
}

function toSummary(row: InferResult<ReturnType<typeof selectPeople>>[number]): PersonSummary {
  return {
    ...row,
    email: row.email ?? '',
    profileImage: avatarUrl(row.avatarKey),
    suspension: row.suspendedAt && { reason: row.suspensionReason ?? '', at: row.suspendedAt.toISOString() },
    createdAt: row.createdAt.toISOString(),
  };
}

const sorts = { createdAt: 'createdAt', name: 'name', rating: sql`coalesce(rating, 0)` };

export function listPeople(scope: Scope, viewer: Actor, filter: PeopleFilter): Promise<Page<PersonSummary>> {
  const { q, show, serviceId, districtId } = filter;
  let query = selectPeople(scope)
    .where(isInPeriod('createdAt', filter))
    .orderBy(chosenOrder(filter, sorts, 'id') ?? sql`created_at desc, id`);
  if (serviceId) query = query.where(hasTrade(serviceId));
  if (districtId) query = query.where(sql<boolean>`(worker.district_id = ${districtId} or ${hasPostedIn(districtId)})`);
  if (!may(viewer.staffRole, 'staff')) query = query.where('role', '<>', 'Admin');
  if (show === 'suspended') query = query.where('isActive', 'is', false);
  else if (show === 'claimed') query = query.where(isClaimed);
  else if (show) query = query.where('role', '=', show);
  if (q) {
    query = query.where(
      sql<boolean>`(${holdsName('name', q)} or ${holdsPhone('phone', q)} or ${holdsPhone('loginPhone', q)}
        or strpos(email, ${cleanEmail(q)}) > 0)`,
    );
  }
  return readPage(scope.db, query, filter, toSummary);
}

export async function readPerson(scope: Scope, viewer: Actor, id: string): Promise<Person> {
  await keepStaffForOwners(scope, viewer, id);
  const row = await selectPeople(scope)
    .select([
      requestCountOf(scope.db, id).as('requestCount'),
      openRequestCountOf(scope.db, id).as('openRequestCount'),
      orderCountOf(id).as('orderCount'),
      sql<number>`${flagCountAgainst(id)} + ${chatReportCountAgainst(id)}`.as('reportCount'),
    ])
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);

  return {
    ...row,
    ...toSummary(row),
    reach: row.role === 'Worker' ? await readReach(scope, id) : null,
    ...(may(viewer.staffRole, 'commission') && {
      owed: row.role === 'Worker' ? (await readBalance(scope, id)).owed : 0,
    }),
    consents: (await listConsents(scope, id)).map((consent) => ({ ...consent, at: consent.at.toISOString() })),
    ...(may(viewer.staffRole, 'personalData') && { obstacles: await readObstacles(scope, id, 'admin') }),
    claims: await listClaims(scope, id),
  };
}
