// Unlike a case, an alert pauses nothing: the job can still be moved, cancelled or given up.
import type { AlertKind } from '../../../../../contract/api/jobs/visit-alerts.ts';
import { after, MINUTE } from '../../../../../contract/rules/cairo-time.ts';
import { limits } from '../../../../../contract/rules/limits.ts';
import { paths } from '../../../../../contract/rules/paths.ts';
import type { Tx } from '../../../../platform/context.ts';
import { badField, Refusal } from '../../../../platform/refusal.ts';
import { listStaffIds } from '../../../accounts/queries.ts';
import type { NoticeDetails } from '../../../notifications/notice.ts';
import { notify } from '../../../notifications/notify.ts';
import { checkMove, type LockedJob, recordJobEvent } from '../../moves.ts';
import { tellOtherParty } from '../../tell.ts';
import { touchVisit } from '../visit-rows.ts';
import { listAlertsOf } from './alert-rows.ts';
import { isNews, isTimeFor, moveOf } from './possible-alerts.ts';

/** Further new times still show on the customer's page. */
const MOST_TIMES_TOLD = 3;

/** Saying the same again succeeds, and tells nobody. */
export async function raiseAlert(tx: Tx, job: LockedJob, kind: Exclude<AlertKind, 'runningLate'>): Promise<void> {
  checkAlert(tx, job, kind);
  const raised = (await listAlertsOf(tx, job.visit)).map((alert) => alert.kind);
  if (!isNews(kind, raised)) return;
  // The code shows again, so a worker who is really there can enter it.
  if (job.visit.isArrivalUnproven) await touchVisit(tx, job.visit, { progress: 'booked', arrivedAt: null });
  await addAlert(tx, job, kind);
  await tell(tx, job, kind);
}

export async function sayRunningLate(tx: Tx, job: LockedJob, promise: { arrivesAt: string }): Promise<void> {
  checkAlert(tx, job, 'runningLate');
  const { visit } = job;
  const arrivesAt = new Date(promise.arrivesAt);
  const earliest = visit.startsAt > tx.now ? visit.startsAt : tx.now;
  if (arrivesAt <= earliest || arrivesAt > after(earliest, limits.etaMinutes * MINUTE))
    throw badField('arrivesAt', 'lateArrival');

  const said = (await listAlertsOf(tx, visit)).find(({ kind }) => kind === 'runningLate');
  if (said && arrivesAt.getTime() === visit.arrivesAt?.getTime()) return;
  await touchVisit(tx, visit, { arrivesAt });

  if (!said) await addAlert(tx, job, 'runningLate');
  else if (said.timesTold >= MOST_TIMES_TOLD) return;
  else
    await tx.db
      .updateTable('visitAlerts')
      .set({ timesTold: said.timesTold + 1 })
      .where('id', '=', said.id)
      .execute();
  await tell(tx, job, 'runningLate', { when: arrivesAt.toISOString() });
}

function checkAlert(tx: Tx, job: LockedJob, kind: AlertKind): void {
  checkMove(tx, job, moveOf[kind]);
  if (!isTimeFor(kind, job.visit, tx.now)) throw new Refusal('visit.notTheTime');
}

async function addAlert(tx: Tx, { visit, requestId }: LockedJob, kind: AlertKind): Promise<void> {
  const { id } = await tx.db
    .insertInto('visitAlerts')
    .values({ visitId: visit.id, startsAt: visit.startsAt, kind, raisedAt: tx.now })
    .returning('id')
    .executeTakeFirstOrThrow();
  const notice = kind === 'nobodyHome' || kind === 'workerAbsent' ? 'absenceWaiting' : 'latenessWaiting';
  await notify(tx, await listStaffIds(tx, 'requests'), notice, paths.admin.visitAlerts(id), { id: requestId });
}

async function tell(tx: Tx, job: LockedJob, kind: AlertKind, details?: NoticeDetails): Promise<void> {
  await recordJobEvent(tx, job, kind);
  await tellOtherParty(tx, job, kind, details);
}
