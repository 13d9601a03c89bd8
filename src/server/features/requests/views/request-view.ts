// A request and its current job, as far as each viewer may see them.
import type { RequestSummary, ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import type { Actor, Scope } from '../../../platform/context.ts';
import { notFound } from '../../../platform/refusal.ts';
import { readBill } from '../../jobs/bill/bill.ts';
import { readLeftovers } from '../../jobs/bill/leftovers.ts';
import { readOpenClaim } from '../../jobs/cases/case-queries.ts';
import type { JobRow } from '../../jobs/job-rows.ts';
import { selectJobsOf } from '../../jobs/queries.ts';
import { listStages } from '../../jobs/stages/stage-view.ts';
import { commissionOf } from '../../jobs/views/job-view.ts';
import { listVisits } from '../../jobs/visits/visit-rows.ts';
import { noVisit, viewVisit } from '../../jobs/visits/visit-view.ts';
import { readJobRating } from '../../reviews/queries.ts';
import { readTimeline, readWorkerTimeline } from '../../timeline/queries.ts';
import { readWorker } from '../../workers/queries.ts';
import { listInspections } from '../projects/inspections.ts';
import { listInvited } from '../projects/invite-worker.ts';
import { readSharedLink } from '../shared-visit/links.ts';
import { readSummaries } from './request-summary.ts';

export async function viewRequest(scope: Scope, viewer: Actor, id: number): Promise<ServiceRequest> {
  const [found] = await readSummaries(scope, viewer, [id]);
  if (!found) throw notFound();
  const { summary, job } = found;
  const { workerId, priceConfirmed } = summary;

  return {
    ...summary,
    ...(job ? await viewJobPart(scope, job, viewer) : noJob),
    ...(job ? await viewVisit(scope, job, summary.relation) : noVisit),
    ...(await viewProjectPart(scope, summary, viewer)),
    worker: workerId
      ? { ...(await readWorker(scope, workerId)), phone: priceConfirmed && job ? job.workerPhone : null }
      : null,
    sharedLink: summary.relation === 'owner' ? await readSharedLink(scope, id) : null,
    leftovers: await readLeftovers(scope, id, viewer),
    timeline:
      viewer.role === 'Worker'
        ? await readWorkerTimeline(
            scope,
            id,
            selectJobsOf(scope.db, viewer.id).select('id').where('requestId', '=', id),
          )
        : await readTimeline(scope, id),
  };
}

type JobPart = Pick<ServiceRequest, 'visits' | 'stages' | 'bill' | 'orderId' | 'commission' | 'rating' | 'claim'>;

const noJob: JobPart = {
  visits: [],
  stages: [],
  bill: null,
  orderId: null,
  commission: null,
  rating: null,
  claim: null,
};

async function viewJobPart(scope: Scope, job: JobRow, viewer: Actor): Promise<JobPart> {
  const bill = await readBill(scope, job);
  const order = bill.orders.find(({ isCarriedOver }) => !isCarriedOver) ?? bill.orders[0];
  return {
    visits: await listVisits(scope, job.id),
    stages: await listStages(scope, job),
    bill,
    orderId: order?.id ?? null,
    commission: commissionOf(job, viewer),
    rating: job.isRated ? await readJobRating(scope, job.id) : null,
    claim: job.hasOpenClaim ? await readOpenClaim(scope, job.id) : null,
  };
}

async function viewProjectPart(scope: Scope, { id, isProject }: RequestSummary, viewer: Actor) {
  const isWorker = viewer.role === 'Worker';
  const inspections = isProject ? await listInspections(scope, id) : [];
  return {
    inspections: inspections.filter(({ workerId }) => !isWorker || workerId === viewer.id),
    invitedWorkerIds: isProject && !isWorker ? await listInvited(scope, id) : [],
  };
}
