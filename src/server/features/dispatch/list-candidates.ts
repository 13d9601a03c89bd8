// Chooses which workers staff are shown for a request. A trade may have thousands.
import { sql } from 'kysely';
import type { Candidate } from '../../../contract/api/dispatch/dispatch.ts';
import { matchStates } from '../../../contract/rules/dispatch.ts';
import type { Scope } from '../../platform/context.ts';
import { holdsName, holdsPhone } from '../../platform/db/names.ts';
import { type Outreach, readOutreach } from '../requests/outreach/read-outreach.ts';
import { selectAvailableWorkers } from '../workers/availability.ts';
import { matchingWorkers } from '../workers/matching.ts';
import { selectNearestWorkers } from '../workers/nearest.ts';
import type { Wanted } from './assigned-terms.ts';
import { judgeWorkers, type WorkerRow } from './candidates.ts';

const SHOWN = { involved: 100, matching: 50, others: 20 };

/** Those who have come furthest are first, and equals go nearest first. With `q`, only those whom it names. */
export async function listCandidates(
  scope: Scope,
  wanted: Wanted,
  outreach: Outreach,
  q?: string,
): Promise<Candidate[]> {
  const workers = q ? await search(scope, wanted, q) : await listNearest(scope, wanted, outreach);
  const candidates = await judgeWorkers(scope, wanted, workers, outreach);
  return candidates.toSorted((a, b) => matchStates.indexOf(a.state) - matchStates.indexOf(b.state));
}

/** It leaves out any who are not workers of the request's trade. */
export async function readCandidates(scope: Scope, wanted: Wanted, workerIds: string[]): Promise<Candidate[]> {
  const workers = await selectNearestWorkers(scope, wanted.request).where(isAmong(workerIds)).execute();
  return judgeWorkers(scope, wanted, workers, await readOutreach(scope, wanted.request.id));
}

const isAmong = (ids: string[]) => sql<boolean>`users.id = any(${ids}::uuid[])`;

function search(scope: Scope, { request }: Wanted, q: string): Promise<WorkerRow[]> {
  return selectNearestWorkers(scope, request)
    .where(sql<boolean>`(${holdsName('users.name', q)} or ${holdsPhone('users.phone', q)})`)
    .limit(SHOWN.others)
    .execute();
}

async function listNearest(scope: Scope, { request }: Wanted, outreach: Outreach): Promise<WorkerRow[]> {
  const { serviceId, city, districtId, minRating, maxRating } = request;
  const { opened, declined, invited, replaced } = outreach;
  const ownIds = [request.bookedWorkerId, request.namedWorkerId, request.assignment?.workerId].flatMap(
    (id) => id ?? [],
  );
  const involvedIds = [...new Set([...ownIds, ...replaced, ...invited, ...declined, ...opened])];

  let matching = matchingWorkers(scope.db, { serviceId, city, districtId, minRating, maxRating })
    .clearSelect()
    .select('matching.workerId');
  if (request.kind === 'urgent') matching = matching.where('matching.workerId', 'in', selectAvailableWorkers(scope));

  const group = sql<keyof typeof SHOWN>`case when ${isAmong(involvedIds.slice(0, SHOWN.involved))} then 'involved'
    when users.id in ${matching} or ${isAmong(outreach.told)} then 'matching' else 'others' end`;
  const workers = await selectNearestWorkers(scope, request).select(group.as('group')).execute();

  const left = { ...SHOWN };
  return workers.filter((worker) => left[worker.group]-- > 0);
}
