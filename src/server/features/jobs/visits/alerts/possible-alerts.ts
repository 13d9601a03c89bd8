// When each kind of alert can be true. The lifecycle's table says who may raise it, and before which step.
import { type AlertKind, alertKinds } from '../../../../../contract/api/jobs/visit-alerts.ts';
import { after, HOUR, MINUTE } from '../../../../../contract/rules/cairo-time.ts';
import { canMoveJob } from '../../../../../contract/rules/lifecycles/job.ts';
import type { Mover } from '../../../../../contract/rules/lifecycles/lifecycle.ts';
import { limits } from '../../../../../contract/rules/limits.ts';
import type { Scope } from '../../../../platform/context.ts';
import { earlier } from '../../deadlines.ts';
import { type JobRow, jobStateOf } from '../../job-rows.ts';

export const WARNING_AHEAD = 4 * HOUR;
export const LATE_AFTER = 10 * MINUTE;
const ABSENT_AFTER = 30 * MINUTE;
/** After this long, a visit needs a new date and not a new arrival time. */
export const GIVEN_UP_AFTER = 12 * HOUR;

type Visit = JobRow['visit'];

export const moveOf = {
  runningLate: 'sayDelayed',
  nobodyHome: 'sayDelayed',
  workerLate: 'sayWorkerLate',
  workerAbsent: 'sayWorkerAbsent',
} as const satisfies Record<AlertKind, string>;

/** The time that the worker promised counts, but promising again and again cannot put the customer off for ever. */
function expectedAt({ startsAt, arrivesAt }: Visit): Date {
  if (!arrivesAt || arrivesAt < startsAt) return startsAt;
  return earlier(arrivesAt, after(startsAt, limits.etaMinutes * MINUTE));
}

export function isTimeFor(kind: AlertKind, visit: Visit, now: Date): boolean {
  const { startsAt } = visit;
  // A worker's word that they have arrived can be denied, unless the door code bears it out.
  if (visit.progress === 'arrived' && !visit.isArrivalUnproven) return false;
  const from = {
    runningLate: after(startsAt, -WARNING_AHEAD),
    nobodyHome: startsAt,
    workerLate: after(expectedAt(visit), LATE_AFTER),
    workerAbsent: after(expectedAt(visit), ABSENT_AFTER),
  }[kind];
  return now >= from && (kind === 'workerAbsent' || now < after(startsAt, GIVEN_UP_AFTER));
}

/** Only a new arrival time is worth saying twice, and "late" adds nothing to "absent". */
export function isNews(kind: AlertKind, raised: AlertKind[]): boolean {
  if (kind === 'runningLate') return true;
  return !raised.includes(kind) && !(kind === 'workerLate' && raised.includes('workerAbsent'));
}

export function possibleAlerts(scope: Scope, job: JobRow, mover: Mover, raised: AlertKind[]): AlertKind[] {
  const state = jobStateOf(scope, job, mover);
  return alertKinds.filter(
    (kind) => canMoveJob(moveOf[kind], state) && isTimeFor(kind, job.visit, scope.now) && isNews(kind, raised),
  );
}
