import type { Staging } from '../../api/projects/stages.ts';

/** An extra's days come after the last stage's. While some are ahead, accepting that stage does not complete the job. */
export function hasExtraDaysAhead({ extraDays, endsAt }: Pick<Staging, 'extraDays' | 'endsAt'>, now: Date): boolean {
  return extraDays > 0 && new Date(endsAt) > now;
}

/** Such a job is then finished and completed as any other is. */
export function areAllAccepted({ acceptedCount, count }: Pick<Staging, 'acceptedCount' | 'count'>): boolean {
  return acceptedCount === count;
}
