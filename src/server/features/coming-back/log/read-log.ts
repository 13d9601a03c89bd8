import type { LogEntry, LoggedJob } from '../../../../contract/api/coming-back/homes.ts';
import type { Page, PageQuery } from '../../../../contract/api/shapes.ts';
import { cairoDay } from '../../../../contract/rules/cairo-time.ts';
import { toPounds } from '../../../../contract/rules/money.ts';
import type { Scope } from '../../../platform/context.ts';
import { ERASED } from '../../../platform/db/erased.ts';
import { amountToPay } from '../../jobs/amount-to-pay.ts';
import type { Line } from '../../jobs/bill/lines.ts';
import { lastDayOfWarranty } from '../../jobs/deadlines.ts';
import { jobStateOf, readJobs } from '../../jobs/job-rows.ts';
import { selectAcceptedStages, selectApprovedExtras } from '../../jobs/views/done-jobs.ts';
import { readWorkers } from '../../workers/queries.ts';
import { toDoneWork } from '../done-work.ts';
import { type DoneJob, pickHome, readHomes } from '../homes.ts';
import { readUsedProducts } from './used-products.ts';

const PAGE_SIZE = 20;

export async function readLog(
  scope: Scope,
  customerId: string,
  key: string,
  { page = 1, pageSize = PAGE_SIZE }: PageQuery,
): Promise<Page<LogEntry>> {
  const { entries } = pickHome(await readHomes(scope, customerId), key);
  const shown = entries.slice((page - 1) * pageSize, page * pageSize);
  const jobs = await readLoggedJobs(
    scope,
    shown.flatMap(({ job }) => job ?? []),
  );
  const products = await readUsedProducts(
    scope,
    shown.flatMap(({ orderIds }) => orderIds),
  );

  const items = shown.map(({ key: id, at, job, orderIds }) => ({
    id,
    day: cairoDay(at),
    job: jobs.find(({ requestId }) => requestId === job?.requestId) ?? null,
    orderId: job ? null : (orderIds[0] ?? null),
    products: products.filter(({ orderId }) => orderIds.includes(orderId)),
  }));
  return { items, total: entries.length, page, pageSize };
}

async function readLoggedJobs(scope: Scope, done: DoneJob[]): Promise<LoggedJob[]> {
  const ids = done.map(({ id }) => id);
  const rows = await readJobs(scope, ids);
  const workers = await readWorkers(
    scope,
    rows.map(({ workerId }) => workerId),
  );
  const extras = await selectApprovedExtras(scope.db, ids).execute();
  const stages = await selectAcceptedStages(scope.db, ids).where('title', '<>', ERASED).execute();

  return done.flatMap((job) => {
    const row = rows.find(({ id }) => id === job.id);
    const worker = row && workers.get(row.workerId);
    if (!worker) return [];
    const { isUnderWarranty, hasOpenClaim } = jobStateOf(scope, row, 'owner');
    return {
      ...toDoneWork(job, scope.lang),
      worker,
      price: toPounds(amountToPay(row)),
      isStopped: (row.stageTotals?.dropped ?? 0) > 0,
      stages: stages.filter(({ jobId }) => jobId === job.id).map(({ title }) => title),
      extras: extras.filter(({ jobId }) => jobId === job.id).flatMap(workOf),
      warrantyUntil: lastDayOfWarranty(row),
      isUnderWarranty,
      hasOpenClaim,
    };
  });
}

/** An extra's lines say best what it was. A recorded one has no words, and a deleted worker's are erased. */
function workOf({ reason, lines }: { reason: string; lines: Line[] }): string[] {
  const titles = lines.filter(({ unitPrice }) => unitPrice >= 0).map(({ title }) => title);
  return (titles.length > 0 ? titles : [reason]).filter((words) => words !== '' && words !== ERASED);
}
