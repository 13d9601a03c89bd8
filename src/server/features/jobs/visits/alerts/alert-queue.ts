// The console's list of alerts.
import type { InferResult } from 'kysely';
import type { AlertFilter, AlertOutcome, VisitAlert } from '../../../../../contract/api/jobs/visit-alerts.ts';
import type { Page } from '../../../../../contract/api/shapes.ts';
import type { Actor, Scope, Tx } from '../../../../platform/context.ts';
import { readQueue } from '../../../../platform/db/paging.ts';
import { chosenOrder, isInPeriod } from '../../../../platform/db/table-query.ts';
import { notFound, Refusal } from '../../../../platform/refusal.ts';
import { audit } from '../../../audit/audit.ts';
import { areaNameIn } from '../../../places/area-name.ts';
import { isOfJob, partySorts } from '../../views/table-filter.ts';
import { closing } from './alert-rows.ts';

function selectAlerts({ db, lang }: Scope) {
  return db
    .selectFrom('visitAlerts')
    .innerJoin('visits', 'visits.id', 'visitAlerts.visitId')
    .innerJoin('jobs', 'jobs.id', 'visits.jobId')
    .innerJoin('users as worker', 'worker.id', 'visits.workerId')
    .selectAll('visitAlerts')
    .select(['visits.jobId', 'jobs.requestId', 'jobs.serviceId'])
    .select(['jobs.userName as customerName', 'worker.name as workerName'])
    .select(areaNameIn(lang, 'jobs.districtId', 'jobs.area').as('areaName'));
}

function toAlert(row: InferResult<ReturnType<typeof selectAlerts>>[number]): VisitAlert {
  return {
    ...row,
    startsAt: row.startsAt.toISOString(),
    raisedAt: row.raisedAt.toISOString(),
    closedAt: row.closedAt?.toISOString() ?? null,
  };
}

const sorts = { ...partySorts, raisedAt: 'raisedAt', startsAt: 'visitAlerts.startsAt' };

export function listAlerts(scope: Scope, filter: AlertFilter): Promise<Page<VisitAlert>> {
  const query = selectAlerts(scope).where(isOfJob(filter)).where(isInPeriod('raisedAt', filter));
  return readQueue(scope.db, query, filter, toAlert, chosenOrder(filter, sorts, 'visitAlerts.id'));
}

export async function readAlert(scope: Scope, id: number): Promise<VisitAlert> {
  return toAlert(await selectAlerts(scope).where('visitAlerts.id', '=', id).executeTakeFirstOrThrow(notFound));
}

export async function closeAlert(tx: Tx, admin: Actor, id: number, outcome: AlertOutcome): Promise<VisitAlert> {
  const closed = await closing(tx, outcome).where('id', '=', id).returning('id').executeTakeFirst();
  const alert = await readAlert(tx, id);
  if (!closed) throw new Refusal('report.closed');
  await audit(tx, admin.id, 'visitAlert.close', String(alert.requestId), { outcome });
  return alert;
}
