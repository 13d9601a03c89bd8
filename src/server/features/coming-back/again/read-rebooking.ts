import type { Rebooking } from '../../../../contract/api/coming-back/rebooking.ts';
import type { HomeAddress } from '../../../../contract/api/coming-back/work.ts';
import { nameIn } from '../../../../contract/rules/lang.ts';
import { toPounds } from '../../../../contract/rules/money.ts';
import type { Scope } from '../../../platform/context.ts';
import { nearness, nearnessOf } from '../../addresses/doors.ts';
import { readJob } from '../../jobs/job-rows.ts';
import { selectOfferedItems } from '../../menu/queries.ts';
import { findDistrictIn } from '../../places/queries.ts';
import { findInspectedScope } from '../../requests/projects/inspections.ts';
import { readWorker } from '../../workers/queries.ts';
import { type JobAtHome, lastDoneOn, openRequestsLike, readHistory, requireDoneJob, toDoneWork } from '../done-work.ts';
import { isTradeListed } from './is-trade-listed.ts';
import { findObstacle } from './worker-obstacle.ts';

export async function readRebooking(scope: Scope, customerId: string, requestId: number): Promise<Rebooking> {
  const history = await readHistory(scope, customerId);
  const done = await requireDoneJob(scope, history, customerId, requestId);
  const job = await readJob(scope, done.job.id);
  const { serviceId, userName, phone, paymentMethod, notes } = job;
  const worker = await readWorker(scope, job.workerId);
  const address = await addressFor(scope, done);

  const bookedIds = job.items.map(({ menuItemId }) => menuItemId);
  const offered =
    bookedIds.length > 0 ? await selectOfferedItems(scope.db).where('serviceId', '=', serviceId).execute() : [];
  const itemIds = bookedIds.filter((id) => offered.some((item) => item.id === id));

  return {
    work: toDoneWork(done.job, scope.lang),
    lastDoneOn: lastDoneOn(done),
    worker,
    workerObstacle: await findObstacle(scope, worker, { ...address, customerId, serviceId, itemIds }),
    isTradeListed: await isTradeListed(scope, serviceId),
    unlistedItemIds: bookedIds.filter((id) => !itemIds.includes(id)),
    address,
    userName,
    phone,
    paymentMethod,
    notes,
    project: job.project ?? (job.isInspection ? await findInspectedScope(scope.db, requestId) : null),
    price: job.isInspection || job.kind === 'urgent' || job.project ? null : toPounds(job.price - job.extrasTotal),
    openRequestId: openRequestsLike(history, done)[0]?.id ?? null,
  };
}

/** The home's address, with the job's pin if it has none, and with the district that a typed area names. */
async function addressFor(scope: Scope, { job, home: { address, doors } }: JobAtHome): Promise<HomeAddress> {
  const isPinOfHome = address.lat === null && doors[0] && nearnessOf(doors[0], job) > nearness.elsewhere;
  const pinned = isPinOfHome ? { ...address, lat: job.lat, long: job.long } : address;
  // Only the menu needs a district. A request keeps the customer's own words, and reads its district from them.
  const district =
    job.items.length > 0 && !address.districtId && (await findDistrictIn(scope, address.city, address.area));
  return district ? { ...pinned, districtId: district.id, area: nameIn(scope.lang, district) } : pinned;
}
