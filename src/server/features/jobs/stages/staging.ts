// How far a job's stages have come. Every read of a job carries this.
import { sql } from 'kysely';
import type { Staging } from '../../../../contract/api/projects/stages.ts';
import type { JobStatus, Party } from '../../../../contract/rules/lifecycles/job.ts';
import { toPounds } from '../../../../contract/rules/money.ts';

export interface StageTotals extends Omit<Staging, 'earned' | 'stopAskedBy' | 'isStopped'> {
  /** With `dropped`, in piastres. */
  accepted: number;
  dropped: number;
}

/** Of a `jobs` row. Null if it has no stages. */
export const stageTotals = sql<StageTotals | null>`case when jobs.project is not null then (
  select json_build_object(
    'count', count(*),
    'acceptedCount', count(*) filter (where status = 'accepted'),
    'deliveredCount', count(*) filter (where status = 'delivered'),
    'sentBackCount', count(*) filter (where status = 'pending' and delivered_at is not null),
    'wasDelivered', bool_or(delivered_at is not null),
    'extraDays', (select coalesce(sum(days), 0) from extras where job_id = jobs.id and extras.status = 'approved'),
    'currentTitle', (array_agg(title order by id) filter (where status in ('pending', 'delivered')))[1],
    'accepted', coalesce(sum(amount) filter (where status = 'accepted'), 0),
    'dropped', coalesce(sum(amount) filter (where status = 'dropped'), 0),
    'endsAt', (select max(ends_at) from visits where job_id = jobs.id))
  from stages where job_id = jobs.id having count(*) > 0) end`;

interface StagedJob {
  status: JobStatus;
  extrasTotal: number;
  stopAskedBy: Party | null;
  stageTotals: StageTotals | null;
}

/** What a project would cost if it stopped now, in piastres. 0 for a job without stages. */
export function earnedOf({ stageTotals: totals, extrasTotal }: StagedJob): number {
  return totals ? totals.accepted + extrasTotal : 0;
}

export function stagingOf(job: StagedJob): Staging | null {
  if (!job.stageTotals) return null;
  const { accepted: _accepted, dropped, endsAt, ...counts } = job.stageTotals;
  return {
    ...counts,
    earned: toPounds(earnedOf(job)),
    stopAskedBy: job.stopAskedBy,
    isStopped: job.status === 'completed' && dropped > 0,
    endsAt: new Date(endsAt).toISOString(),
  };
}

/** Of a `jobs` row. */
export const hasStages = sql<boolean>`(jobs.project is not null and exists (select from stages where job_id = jobs.id))`;

/** Of a `jobs` row: it was completed without some of its stages. */
export const isStopped = sql<boolean>`(jobs.status = 'completed' and jobs.project is not null
  and exists (select from stages where job_id = jobs.id and stages.status = 'dropped'))`;
