// Where a worker stands on an open project.
import type { RequestSummary } from '../../../../../contract/api/requests/requests.ts';

export type OwnOffer = NonNullable<RequestSummary['ownOffer']>;
export type Project = NonNullable<RequestSummary['project']>;

export function isOpen({ status }: Pick<OwnOffer, 'status'>): boolean {
  return status === 'pending' || status === 'setAside';
}

/** Undefined for an offer that was withdrawn, or that became an inspection. */
export function offerStateOf({ status, needsNewTime }: OwnOffer) {
  if (status === 'pending') return needsNewTime ? 'NoTime' : 'Waits';
  if (status === 'setAside') return 'Stale';
  return status === 'rejected' ? 'Rejected' : undefined;
}

export function canInspect({ inspectionsLeft, ownInspection }: Project): boolean {
  return inspectionsLeft > 0 && !ownInspection;
}
