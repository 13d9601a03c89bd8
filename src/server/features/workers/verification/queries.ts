import { type InferResult, type NotNull, sql } from 'kysely';
import type { Page } from '../../../../contract/api/shapes.ts';
import type { Applicant, ApplicantFilter, Application } from '../../../../contract/api/workers/verification.ts';
import type { IdSide } from '../../../../contract/rules/lifecycles/verification.ts';
import type { Scope } from '../../../platform/context.ts';
import type { Db } from '../../../platform/db/database.ts';
import { holdsName, holdsPhone } from '../../../platform/db/names.ts';
import { readPage } from '../../../platform/db/paging.ts';
import { chosenOrder, isInPeriod } from '../../../platform/db/table-query.ts';
import { notFound } from '../../../platform/refusal.ts';
import { avatarUrl } from '../../accounts/avatars.ts';
import { areaNameIn } from '../../places/area-name.ts';
import { hasTrade, readReach } from '../queries.ts';
import { idImageUrl } from './id-images.ts';

export function readSides({ db }: Scope, workerId: string) {
  return db.selectFrom('idImages').selectAll().where('workerId', '=', workerId).orderBy('side', 'desc').execute();
}

export function hashOfId({ keys }: Scope, idNumber: string): string {
  return keys.sign('nationalId', idNumber);
}

/** For a query of `workers`: another account holds this one's ID number, or it is barred. */
const isIdNumberTaken = sql<boolean>`exists (select from id_number_claims claims
  where claims.id_number_hash = workers.id_number_hash and claims.worker_id is distinct from workers.user_id)`;

/** Each worker's national ID, with the main trade and the home district. */
export function selectNationalIds(db: Db) {
  return db
    .selectFrom('workers')
    .select(['userId as workerId', 'serviceId', 'districtId', 'status', 'idNumberSealed', 'idNumberHash'])
    .select(isIdNumberTaken.as('isIdNumberTaken'));
}

/** Whether the number is held or barred, or waits for review on some account. */
export async function isIdNumberInUse({ db }: Scope, hash: string): Promise<boolean> {
  const isUsed = sql<boolean>`exists (select from id_number_claims where id_number_hash = ${hash})
    or exists (select from workers where status = 'pending' and id_number_hash = ${hash})`;
  return (await db.selectNoFrom(isUsed.as('isUsed')).executeTakeFirstOrThrow()).isUsed;
}

/** For a query of `users`. An enrolled worker's ID is reviewed without waiting for the claim. */
const isReviewed = sql<boolean>`suspended_at is null and deleted_at is null`;

export const waitingApplicantCount = sql<number>`(
  select count(*) from workers join users on users.id = user_id where status = 'pending' and ${isReviewed})`;

const hasNewFace = sql<boolean>`status = 'approved' and face_status = 'pending'`;

export const waitingFaceCount = sql<number>`(
  select count(*) from workers join users on users.id = user_id where ${hasNewFace} and ${isReviewed})`;

/** `sentAt` is the column that says when what is reviewed was sent. */
function selectApplicants({ db, lang }: Scope, sentAt: 'submittedAt' | 'faceSentAt' = 'submittedAt') {
  return db
    .selectFrom('workers')
    .innerJoin('users', 'users.id', 'workers.userId')
    .select(['userId', 'name', 'phone', 'lang', 'serviceId', 'experience', 'city', 'area', 'status'])
    .select(sql.ref<Date | null>(sentAt).as('submittedAt'))
    .select(areaNameIn(lang, 'workers.districtId', 'users.area').as('areaName'))
    .where('deletedAt', 'is', null)
    .$narrowType<{ phone: NotNull; city: NotNull; area: NotNull }>();
}

function toApplicant(row: InferResult<ReturnType<typeof selectApplicants>>[number]): Applicant {
  return { ...row, submittedAt: row.submittedAt?.toISOString() ?? null };
}

export function listApplicants(scope: Scope, filter: ApplicantFilter): Promise<Page<Applicant>> {
  const { status = 'pending', q, serviceId, districtId } = filter;
  const sentAt = status === 'newFace' ? 'faceSentAt' : 'submittedAt';
  const sorts = { submittedAt: sentAt, name: 'name', experience: 'experience' };
  const direction = status === 'pending' || status === 'newFace' ? sql`asc` : sql`desc`;
  const usualOrder = sql`${sql.ref(sentAt)} ${direction}, user_id`;
  let query = selectApplicants(scope, sentAt)
    .where((eb) => (status === 'newFace' ? hasNewFace : eb('status', '=', status)))
    .where(isReviewed)
    .where(isInPeriod(sentAt, filter))
    .orderBy(chosenOrder(filter, sorts, 'userId') ?? usualOrder);
  if (serviceId) query = query.where(hasTrade(serviceId));
  if (districtId) query = query.where('districtId', '=', districtId);
  if (q) {
    query = query.where(sql<boolean>`(${holdsName('name', q)} or ${holdsPhone('phone', q)})`);
  }
  return readPage(scope.db, query, filter, toApplicant);
}

/** The viewer must be that worker or an admin. */
export async function readApplication(scope: Scope, workerId: string, viewerId: string): Promise<Application> {
  const { idNumberSealed, ...worker } = await selectApplicants(scope)
    .select(['uploadVersion as version', 'idNumberSealed', 'isUnclaimed', isIdNumberTaken.as('isIdNumberTaken')])
    .select([
      'avatarKey',
      'waitingFaceKey',
      'hasPassedFaceCheck',
      'faceStatus',
      'faceVersion',
      'faceReason',
      'faceSentAt',
    ])
    .where('userId', '=', workerId)
    .executeTakeFirstOrThrow(notFound);

  const sides = await readSides(scope, workerId);
  const describe = (wanted: IdSide) => {
    const image = sides.find(({ side }) => side === wanted);
    return image
      ? { status: image.status, reasonRejection: image.reason, url: idImageUrl(scope, image.fileKey, viewerId) }
      : null;
  };
  const reasons = new Set(sides.flatMap(({ reason }) => reason ?? []));
  const { avatarKey, waitingFaceKey, faceStatus, faceSentAt } = worker;

  return {
    ...worker,
    ...toApplicant(worker),
    reach: await readReach(scope, workerId),
    isVendorApproved: worker.status === 'approved',
    reasonRejection: [...reasons].join('\n') || null,
    idNumber: idNumberSealed && scope.keys.unsealText(idNumberSealed),
    front: describe('front'),
    back: describe('back'),
    profileImage: avatarUrl(avatarKey),
    face: faceStatus &&
      faceSentAt && {
        status: faceStatus,
        version: worker.faceVersion,
        reasonRejection: worker.faceReason,
        url: faceStatus === 'rejected' ? null : avatarUrl(waitingFaceKey ?? avatarKey),
        sentAt: faceSentAt.toISOString(),
      },
  };
}
