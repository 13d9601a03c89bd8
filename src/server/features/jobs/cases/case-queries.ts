import { type InferResult, sql } from 'kysely';
import { jsonObjectFrom } from 'kysely/helpers/postgres';
import type { Case, CaseFilter, Complaint } from '../../../../contract/api/jobs/cases.ts';
import type { Page } from '../../../../contract/api/shapes.ts';
import { toPounds } from '../../../../contract/rules/money.ts';
import type { Scope } from '../../../platform/context.ts';
import { readQueue } from '../../../platform/db/paging.ts';
import { chosenOrder, isInPeriod } from '../../../platform/db/table-query.ts';
import { notFound } from '../../../platform/refusal.ts';
import { selectPhotos } from '../../media/attach-photos.ts';
import { toPhoto } from '../../media/photos.ts';
import { toVoiceNote, voiceNoteIn } from '../../media/voice-notes.ts';
import { areaNameIn } from '../../places/area-name.ts';
import { isOfJob, partySorts } from '../views/table-filter.ts';

/** Of a `cases` row: it is open, and not about a disputed payment, which need not stop the work. */
export const holdsItsJob = sql<boolean>`(closed_at is null and payment_id is null)`;

/** Cases with the parties of their own job. */
function selectCases({ db, lang }: Scope) {
  return db
    .selectFrom('cases')
    .innerJoin('jobs', 'jobs.id', 'cases.jobId')
    .innerJoin('users as worker', 'worker.id', 'jobs.workerId')
    .selectAll('cases')
    .select(['jobs.requestId', 'jobs.serviceId', 'jobs.customerId', 'jobs.workerId'])
    .select(['jobs.userName as customerName', 'worker.name as workerName'])
    .select(areaNameIn(lang, 'jobs.districtId', 'jobs.area').as('areaName'))
    .select([
      voiceNoteIn('cases.voiceNoteId').as('voiceNote'),
      jsonObjectFrom(selectPhotos(db).where('requestPhotos.id', '=', sql.ref<number>('cases.photoId'))).as('photo'),
      sql<number | null>`(select amount from job_payments where job_payments.id = payment_id)`.as('disputedAmount'),
      sql<boolean>`exists (select from job_payments where job_payments.id = payment_id and returns_id is not null)`.as(
        'isAboutReturn',
      ),
    ]);
}

function toCase(scope: Scope, row: InferResult<ReturnType<typeof selectCases>>[number]): Case {
  return {
    ...row,
    voiceNote: toVoiceNote(scope, row.voiceNote),
    photo: row.photo && toPhoto(scope, row.photo),
    disputedAmount: row.disputedAmount && toPounds(row.disputedAmount),
    openedAt: row.openedAt.toISOString(),
    closedAt: row.closedAt?.toISOString() ?? null,
  };
}

export function listCases(scope: Scope, filter: CaseFilter): Promise<Page<Case>> {
  const query = selectCases(scope).where(isOfJob(filter)).where(isInPeriod('openedAt', filter));
  const order = chosenOrder(filter, { ...partySorts, openedAt: 'openedAt' }, 'cases.id');
  return readQueue(scope.db, query, filter, (row) => toCase(scope, row), order);
}

export async function readCase(scope: Scope, id: number): Promise<Case> {
  return toCase(scope, await selectCases(scope).where('cases.id', '=', id).executeTakeFirstOrThrow(notFound));
}

/** The worker has to put a claim right, so unlike any other case's, its words are for both parties. */
export async function readOpenClaim(scope: Scope, jobId: number): Promise<Complaint | null> {
  const claim = await selectCases(scope)
    .where((eb) => eb.and({ jobId, origin: 'warranty', closedAt: null }))
    .executeTakeFirst();
  return claim ? toCase(scope, claim) : null;
}

export const openCaseCount = sql<number>`(select count(*) from cases where closed_at is null)`;

/** Whether one of the user's jobs has an open case, whoever opened it. */
export function hasOpenCase(userId: string) {
  return sql<boolean>`exists (select from cases join jobs on jobs.id = job_id
    where closed_at is null and ${userId} in (worker_id, customer_id))`;
}
