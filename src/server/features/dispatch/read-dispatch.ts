import type { Candidate, Dispatch, DispatchQuery, Reason } from '../../../contract/api/dispatch/dispatch.ts';
import { barOf, excludingFrom } from '../../../contract/rules/dispatch.ts';
import { canMoveJob } from '../../../contract/rules/lifecycles/job.ts';
import { canMoveRequest } from '../../../contract/rules/lifecycles/request.ts';
import { toPounds } from '../../../contract/rules/money.ts';
import type { Scope } from '../../platform/context.ts';
import { amountToPay } from '../jobs/amount-to-pay.ts';
import { jobStateOf } from '../jobs/job-rows.ts';
import { hasMoneyOnIt } from '../jobs/queries.ts';
import { toAssignment } from '../requests/assignments/assignment-view.ts';
import { type Outreach, readOutreach } from '../requests/outreach/read-outreach.ts';
import { isOfProject, readRequest, type RequestRow, requestStateOf } from '../requests/request-rows.ts';
import { isRevivable } from '../requests/urgent/restart-call.ts';
import { readWanted, type Wanted } from './assigned-terms.ts';
import { listCandidates } from './list-candidates.ts';
import { readVersion } from './version.ts';

/** Why a request has no worker, who could take it, and what staff can do now. */
export async function readDispatch(scope: Scope, id: number, { startsAt, q }: DispatchQuery = {}): Promise<Dispatch> {
  // The version is read first: a change meanwhile then gets an action refused, and not passed unseen.
  const version = await readVersion(scope, await readRequest(scope, id));
  const request = await readRequest(scope, id);
  const wanted = await readWanted(scope, request, startsAt ? new Date(startsAt) : undefined);
  const outreach = await readOutreach(scope, id);
  const workers = await listCandidates(scope, wanted, outreach, q);
  const can = possibleActions(scope, wanted);
  const { terms } = wanted;
  const { hasMoneyOnJob } = await scope.db
    .selectNoFrom(hasMoneyOnIt(request.jobId).as('hasMoneyOnJob'))
    .executeTakeFirstOrThrow();

  return {
    version,
    kind: request.kind,
    reason: reasonOf(scope, request, workers, outreach),
    workers,
    suggested: can.assign || can.reassign ? bestOf(workers) : null,
    assignment: toAssignment(request),
    terms: {
      price: toPounds(amountToPay({ ...request, ...terms })),
      paymentMethod: terms.paymentMethod,
      startsAt: terms.startsAt?.toISOString() ?? null,
      hasAddress: request.address !== null,
    },
    hasMoneyOnJob,
    needsCustomer: isRevivable(scope, request),
    isDirect: request.namedWorkerId !== null,
    can,
  };
}

/** The excluded are listed only when nobody else is left to answer. */
export async function readMatching(scope: Scope, id: number): Promise<Candidate[]> {
  const { workers } = await readDispatch(scope, id);
  const matched = workers.filter(({ state }) => state !== 'excluded');
  return matched.some(({ state }) => state !== 'declined' && state !== 'replaced') ? matched : workers;
}

function possibleActions(scope: Scope, { request, job }: Wanted): Dispatch['can'] {
  const state = requestStateOf(scope, request, 'admin');
  const jobState = job && jobStateOf(scope, job, 'admin');
  return {
    assign: canMoveRequest('assign', state) || isRevivable(scope, request),
    widen: canMoveRequest('widen', state),
    reassign: jobState !== undefined && !isOfProject(request) && canMoveJob('reassign', jobState),
    move: jobState !== undefined && canMoveJob('moveForCustomer', jobState),
  };
}

/** The nearest of those with the least against them, among the near workers who have not said no. */
function bestOf(workers: Candidate[]): Candidate | null {
  const willing = workers.filter(
    ({ state, conditions, isNear }) =>
      isNear && !barOf(conditions) && !['booked', 'assigned', 'declined', 'replaced'].includes(state),
  );
  return willing.toSorted((a, b) => a.conditions.length - b.conditions.length || kmOf(a) - kmOf(b))[0] ?? null;
}

const kmOf = ({ distanceKm }: Candidate) => distanceKm ?? Number.MAX_SAFE_INTEGER;

function reasonOf(scope: Scope, request: RequestRow, workers: Candidate[], outreach: Outreach): Reason {
  const { told, opened, offers, replaced } = outreach;
  const declined = outreach.declined.filter((workerId) => !replaced.includes(workerId));
  const nearest = workers.find(({ state }) => state === 'excluded');
  const [exclusion] = excludingFrom(request.kind, nearest?.conditions ?? []);

  function kind(): Reason['kind'] {
    if (request.assignment) return 'assigned';
    if (request.jobId) return 'booked';
    if (request.status !== 'pending' && !isRevivable(scope, request)) return 'ended';
    if (requestStateOf(scope, request, 'admin').needsNewDate) return 'datePassed';
    if (offers.length > 0) return 'hasOffers';
    if (request.namedWorkerId) return request.isDeclined ? 'namedDeclined' : 'namedSilent';
    if (workers.some(({ state }) => state === 'told' || state === 'opened')) return 'unanswered';
    if (workers.some(({ state }) => state === 'matched')) return 'notTaken';
    return declined.length > 0 ? 'allDeclined' : 'nobodyMatched';
  }

  return {
    kind: kind(),
    told: told.length,
    opened: opened.length,
    declined: declined.length,
    offered: offers.length,
    nearest: nearest && exclusion ? { name: nearest.name, distanceKm: nearest.distanceKm, exclusion } : null,
  };
}
