import type { RequestSummary, ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { after, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import type { Progress } from '../../../../contract/rules/lifecycles/job.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import { areAllAccepted } from '../../../../contract/rules/projects/staging.ts';

/** The viewer is one side of an open job whose price is agreed. */
export function hasLiveVisit<Request extends RequestSummary>(
  request: Request,
): request is Request & { progress: Progress } {
  const { relation, status, priceConfirmed, progress } = request;
  const isParty = relation === 'owner' || relation === 'bookedWorker';
  return isParty && status === 'waitingForExecution' && priceConfirmed && progress !== null;
}

export function isAwaited({ progress }: { progress: Progress | null }): boolean {
  return progress === 'booked' || progress === 'onTheWay';
}

/**
 * Some workers report no step, so a visit whose time is over counts too, unless somebody says that it did not happen.
 * A short job's time is over while its worker is merely late, so each gets at least the usual length.
 */
export function hasBegun(request: ServiceRequest, now: Date): boolean {
  if (!isAwaited(request)) return true;
  const isMissed = request.alerts.some((kind) => kind !== 'runningLate');
  const usualEnd = after(new Date(request.arrivesAt ?? request.startsAt), limits.usualVisitMinutes * MINUTE);
  return (
    !isMissed && usualEnd <= now && request.visits.every((visit) => visit.isFurtherDay || new Date(visit.endsAt) <= now)
  );
}

export function hasStagesLeft({ staging }: RequestSummary): boolean {
  return staging !== null && !areAllAccepted(staging);
}

/** A project whose first visit has happened. From then on its page is about its stages. */
export function isUnderWay(request: ServiceRequest, now: Date): boolean {
  return request.staging !== null && request.status === 'waitingForExecution' && hasBegun(request, now);
}

/** The last word on a visit that is late or missed, if the worker has still not come. */
export function latestAlertOf(request: ServiceRequest) {
  const { alerts, timeline, progress, isHeldUp } = request;
  if (!isAwaited(request)) return undefined;
  // A new arrival time can be given more than once, and only the timeline has each of them in order.
  const last = timeline.findLast(({ kind }) => alerts.some((alert) => alert === kind));
  return alerts.find((alert) => alert === last?.kind) ?? (isHeldUp && progress === 'booked' ? 'heldUp' : undefined);
}
