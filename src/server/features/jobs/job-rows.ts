// Reads jobs with their visits, and with all that decides which moves are possible.
import { type InferResult, sql } from 'kysely';
import { cairoDay } from '../../../contract/rules/cairo-time.ts';
import type { JobState, Party } from '../../../contract/rules/lifecycles/job.ts';
import type { Mover } from '../../../contract/rules/lifecycles/lifecycle.ts';
import type { Scope } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { type Blanks, precompile } from '../../platform/db/precompile.ts';
import { notFound } from '../../platform/refusal.ts';
import { holdsItsJob } from './cases/case-queries.ts';
import { lastDayOfWarranty } from './deadlines.ts';
import { stageTotals, stagingOf } from './stages/staging.ts';
import { clashOf } from './visits/clashes.ts';
import { selectCurrentVisit } from './visits/visit-rows.ts';

function selectJobRows(db: Db) {
  const openCase = sql`select from cases where job_id = jobs.id and ${holdsItsJob}`;
  const hasClash = clashOf({
    workerId: sql.ref('jobs.workerId'),
    startsAt: sql.ref('visit.startsAt'),
    endsAt: sql.ref('visit.endsAt'),
    requestId: sql.ref('jobs.requestId'),
  });

  return db
    .selectFrom('jobs')
    .innerJoinLateral(selectCurrentVisit(db, sql.ref('jobs.id')).as('visit'), (join) => join.onTrue())
    .innerJoin('services', 'services.id', 'jobs.serviceId')
    .innerJoin('users as worker', 'worker.id', 'jobs.workerId')
    .selectAll('jobs')
    .select(['visit.id as visitId', 'startsAt', 'endsAt', 'progress', 'dueAt', 'proposedStartsAt', 'proposedBy'])
    .select(['visit.minutes', 'visit.isFirm', 'arrivesAt', 'arrivedAt', 'wrongCodes', 'remindAt', 'isHeldUp'])
    .select(['services.nameAr', 'services.nameEn', 'worker.name as workerName', 'worker.phone as workerPhone'])
    .select([
      sql<boolean>`progress = 'arrived' and arrived_at is not null and not is_code_entered`.as('isArrivalUnproven'),
      sql<boolean>`exists (${openCase})`.as('hasOpenCase'),
      sql<boolean>`exists (${openCase} and origin = 'warranty')`.as('hasOpenClaim'),
      sql<boolean>`exists (select from extras where job_id = jobs.id and status = 'asked')`.as('hasOpenExtra'),
      sql<Party[]>`array(select coalesce(reversal_asked_by, recorded_by) from job_payments
        where job_id = jobs.id and (status = 'recorded' or status = 'confirmed' and reversal_asked_by is not null))`.as(
        'openPaymentsBy',
      ),
      sql<boolean>`jobs.status = 'open' and ${hasClash}`.as('hasClash'),
      stageTotals.as('stageTotals'),
    ]);
}

function toJob(row: InferResult<ReturnType<typeof selectJobRows>>[number]) {
  const { visitId, startsAt, endsAt, minutes, isFirm, progress, dueAt, proposedStartsAt, proposedBy, ...rest } = row;
  const { arrivesAt, arrivedAt, wrongCodes, remindAt, isHeldUp, isArrivalUnproven, ...job } = rest;
  const times = { startsAt, endsAt, minutes, isFirm, arrivesAt, dueAt, remindAt, proposedStartsAt, proposedBy };
  return { ...job, visit: { id: visitId, progress, wrongCodes, isHeldUp, arrivedAt, isArrivalUnproven, ...times } };
}

/** `visit` is its current visit, without the door code. */
export type JobRow = ReturnType<typeof toJob>;

const findByIds = precompile((db, { ids }: Blanks<{ ids: number[] }>) =>
  selectJobRows(db).where('jobs.id', '=', db.fn.any(ids)),
);

export async function readJobs(scope: Scope, ids: number[]): Promise<JobRow[]> {
  return ids.length > 0 ? (await findByIds(scope, { ids })).map(toJob) : [];
}

export async function readJob(scope: Scope, id: number): Promise<JobRow> {
  const [job] = await readJobs(scope, [id]);
  if (!job) throw notFound();
  return job;
}

export function jobStateOf({ now }: Scope, job: JobRow, relation: Mover) {
  const { status, priceConfirmed, hasOpenCase, hasOpenClaim, isRated } = job;
  const { progress, proposedBy, proposedStartsAt } = job.visit;
  const warrantyUntil = lastDayOfWarranty(job);
  return {
    status,
    relation,
    priceConfirmed,
    progress,
    dateProposal:
      proposedBy && proposedStartsAt && proposedStartsAt > now
        ? { by: proposedBy, startsAt: proposedStartsAt.toISOString() }
        : null,
    hasOpenCase,
    hasOpenClaim,
    isRated,
    isUnderWarranty: warrantyUntil !== null && cairoDay(now) <= warrantyUntil,
    staging: stagingOf(job),
  } satisfies JobState;
}
