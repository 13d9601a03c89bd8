import { type InferResult, type NotNull, sql } from 'kysely';
import type { Enrolment, EnrolmentFilter } from '../../../contract/api/enrolment/enrolment.ts';
import type { Page } from '../../../contract/api/shapes.ts';
import type { ReviewStatus } from '../../../contract/rules/lifecycles/verification.ts';
import { limits } from '../../../contract/rules/limits.ts';
import type { Actor, Scope } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { holdsName, holdsPhone } from '../../platform/db/names.ts';
import { readPage } from '../../platform/db/paging.ts';
import { chosenOrder, isInPeriod } from '../../platform/db/table-query.ts';
import { findLastSentByAdmins, toDelivery } from '../../platform/messages/queries.ts';
import { notFound } from '../../platform/refusal.ts';
import { avatarUrl } from '../accounts/avatars.ts';
import { someoneIn } from '../accounts/queries.ts';
import { areaNameIn } from '../places/area-name.ts';
import { selectNationalIds } from '../workers/verification/queries.ts';
import { faces } from './faces.ts';

export const INVITATION_PURPOSE = 'enrolled';

const state = sql<Enrolment['state']>`case
  when claimed_at is not null then 'claimed'
  when is_id_number_taken then 'idTaken'
  when exists (select from users other where other.login_phone = enrolled.phone) then 'numberTaken'
  when wrong_tries >= ${sql.lit(limits.idDigitTries)} then 'locked'
  else 'waiting' end`;

export function selectEnrolments(db: Db) {
  return db
    .selectFrom('enrolments')
    .innerJoin('users as enrolled', 'enrolled.id', 'enrolments.userId')
    .innerJoin(selectNationalIds(db).as('worker'), 'worker.workerId', 'enrolments.userId')
    .selectAll('enrolments')
    .select(['name', 'phone', 'avatarKey', 'serviceId', 'status as idStatus', 'idNumberSealed'])
    .select([state.as('state'), someoneIn('enrolledBy').as('verifier')])
    .$narrowType<{ phone: NotNull; idNumberSealed: NotNull; idStatus: ReviewStatus }>();
}

export type EnrolmentRow = InferResult<ReturnType<typeof selectEnrolments>>[number];

/** The enrolment that the holder of this number may try to claim. */
export function findClaimable({ db, now }: Scope, phone: string): Promise<EnrolmentRow | undefined> {
  return selectEnrolments(db)
    .where((eb) => eb.and({ phone, isUnclaimed: true }))
    .where('expiresAt', '>', now)
    .where(state, 'in', ['waiting', 'locked'])
    .executeTakeFirst();
}

export async function listExpiredIds({ db, now }: Scope): Promise<string[]> {
  const unclaimed = db.selectFrom('enrolments').select('userId').where('claimedAt', 'is', null);
  return (await unclaimed.where('expiresAt', '<=', now).execute()).map(({ userId }) => userId);
}

function selectShown({ db, lang }: Scope) {
  return selectEnrolments(db).select(areaNameIn(lang, 'worker.districtId', 'enrolled.area').as('areaName'));
}

type ShownRow = InferResult<ReturnType<typeof selectShown>>[number];

/** Reads the rows' last invitations together, and gives the function that describes each row. */
async function describerOf(scope: Scope, rows: ShownRow[]): Promise<(row: ShownRow) => Enrolment> {
  const ids = rows.map(({ userId }) => userId);
  const invitations = await findLastSentByAdmins(scope, [INVITATION_PURPOSE], ids);
  return (row) => {
    const invitation = invitations.get(row.userId);
    return {
      ...row,
      profileImage: row.faceKey ? faces.url(scope, row.faceKey) : avatarUrl(row.avatarKey),
      invitation: invitation ? toDelivery(invitation) : null,
      invitationsLeft: limits.invitationsPerNumber - row.invitations,
      enrolledBy: row.verifier,
      createdAt: row.createdAt.toISOString(),
      expiresAt: row.expiresAt.toISOString(),
      claimedAt: row.claimedAt?.toISOString() ?? null,
    };
  };
}

export async function readEnrolment(scope: Scope, userId: string): Promise<Enrolment> {
  const row = await selectShown(scope).where('userId', '=', userId).executeTakeFirstOrThrow(notFound);
  return (await describerOf(scope, [row]))(row);
}

export async function listEnrolments(scope: Scope, viewer: Actor, filter: EnrolmentFilter): Promise<Page<Enrolment>> {
  const { show, by, q, serviceId, districtId } = filter;
  const order = chosenOrder(filter, { name: 'name', createdAt: 'enrolments.createdAt' }, 'userId');
  let query = selectShown(scope)
    .where((eb) => eb.and({ serviceId, districtId }))
    .where(isInPeriod('enrolments.createdAt', filter))
    .orderBy(order ?? sql`enrolments.created_at desc, user_id`);
  if (show) query = query.where('claimedAt', show === 'claimed' ? 'is not' : 'is', null);
  if (by === 'me') query = query.where('enrolledBy', '=', viewer.id);
  if (q) query = query.where(sql<boolean>`(${holdsName('name', q)} or ${holdsPhone('phone', q)})`);

  const found = await readPage(scope.db, query, filter, (row) => row);
  return { ...found, items: found.items.map(await describerOf(scope, found.items)) };
}
