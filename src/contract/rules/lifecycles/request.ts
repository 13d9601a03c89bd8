// Who may do what to a request until its job is booked; job.ts goes on from there.
// The server enforces this table, and the web app derives its buttons from it.
import type { JobEnding } from './job.ts';
import { findObstacle, type Move, type Mover, type Obstacle } from './lifecycle.ts';

export const requestStatuses = ['pending', 'waitingForExecution', 'completed', 'cancelled', 'expired'] as const;
export type RequestStatus = (typeof requestStatuses)[number];

/** How a request finds its worker: by offers, from the menu, or by an urgent call. A direct request is of the first kind. */
export const requestKinds = ['offers', 'menu', 'urgent'] as const;
export type RequestKind = (typeof requestKinds)[number];

/** An accepted offer is `waitingForExecution`. One that is `setAside` is hidden from the customer, and may come back. */
export const offerStatuses = [
  'pending',
  'waitingForExecution',
  'completed',
  'rejected',
  'withdrawn',
  'setAside',
] as const;
export type OfferStatus = (typeof offerStatuses)[number];

export interface RequestState {
  kind: RequestKind;
  status: RequestStatus;
  relation: Mover;
  /** It names one worker, and no other sees it. */
  isDirect: boolean;
  /** It is pending, on a day that has passed. */
  needsNewDate: boolean;
  isProject: boolean;
}

const takesNoOffers: Obstacle<RequestState> = (state) => state.kind !== 'offers' && 'request.wrongState';
const fromMenu: Obstacle<RequestState> = (state) => state.kind === 'menu' && 'request.wrongState';
const notFromMenu: Obstacle<RequestState> = (state) => state.kind !== 'menu' && 'request.wrongState';
const notUrgent: Obstacle<RequestState> = (state) => state.kind !== 'urgent' && 'request.wrongState';
const cannotWiden: Obstacle<RequestState> = (state) => !state.isDirect && notFromMenu(state);
const datePassed: Obstacle<RequestState> = (state) => state.needsNewDate && 'request.datePassed';
const notProject: Obstacle<RequestState> = (state) => !state.isProject && 'request.wrongState';
/** A project's price is only a budget, so nobody can be booked at it. */
const needsQuote: Obstacle<RequestState> = (state) => state.isProject && 'project.needsQuote';
const direct: Obstacle<RequestState> = (state) => state.isDirect && 'request.wrongState';

const pending: RequestStatus[] = ['pending'];
const candidate: Mover[] = ['matchingWorker', 'namedWorker'];

const table = {
  edit: { from: pending, by: ['owner'], unless: [takesNoOffers] },
  openToAll: { from: pending, by: ['owner'], unless: [cannotWiden] },
  cancel: { from: pending, to: 'cancelled', by: ['owner'] },
  repost: { from: ['expired'], by: ['owner'], unless: [fromMenu] },

  makeOffer: { from: pending, by: candidate, unless: [takesNoOffers, datePassed] },
  withdrawOffer: { from: pending, by: [...candidate, 'formerWorker'] },
  dismiss: { from: pending, by: candidate },
  rejectOffer: { from: pending, by: ['owner'], unless: [takesNoOffers] },
  acceptOffer: { from: pending, to: 'waitingForExecution', by: ['owner'], unless: [datePassed] },
  acceptOtherTime: { from: pending, to: 'waitingForExecution', by: ['owner'] },
  acceptDirect: { from: pending, to: 'waitingForExecution', by: ['namedWorker'], unless: [needsQuote, datePassed] },
  bookInspection: { from: pending, by: ['owner'], unless: [notProject] },
  invite: { from: pending, by: ['owner'], unless: [notProject, direct] },
  bookFromMenu: { from: pending, to: 'waitingForExecution', by: ['owner', 'system'], unless: [notFromMenu] },
  takeCall: { from: pending, to: 'waitingForExecution', by: ['matchingWorker'], unless: [notUrgent] },
  askForOffers: { from: ['pending', 'expired'], to: 'pending', by: ['owner'], unless: [notUrgent] },

  assign: { from: pending, by: ['admin'], unless: [needsQuote] },
  reviveCall: { from: ['expired'], to: 'pending', by: ['admin'], unless: [notUrgent] },
  bookAssigned: { from: pending, to: 'waitingForExecution', by: ['admin', 'bookedWorker'] },
  widen: { from: pending, by: ['admin'], unless: [fromMenu, datePassed] },
  remove: { from: pending, to: 'cancelled', by: ['admin'] },
  expire: { from: pending, to: 'expired', by: ['system'] },
  removeCustomer: { from: pending, to: 'cancelled', by: ['system'] },
} satisfies Record<string, Move<RequestState>>;

export type RequestMoveName = keyof typeof table;
export const requestMoves: Record<RequestMoveName, Move<RequestState>> = table;

export function canMoveRequest(name: RequestMoveName, state: RequestState): boolean {
  return findObstacle(requestMoves[name], state) === null;
}

/** An offer that names its own time does not depend on the request's date. */
export function moveToAccept({ isOtherTime }: { isOtherTime: boolean }): RequestMoveName {
  return isOtherTime ? 'acceptOtherTime' : 'acceptOffer';
}

export function canAccept(state: RequestState, offer: { isOtherTime: boolean; needsNewTime: boolean }): boolean {
  return !offer.needsNewTime && canMoveRequest(moveToAccept(offer), state);
}

/** A request ends with its job, unless the job fell through: then it is open for another. */
export function statusAfterJob(ending: JobEnding): RequestStatus {
  return ending === 'completed' || ending === 'cancelled' ? ending : 'pending';
}

export const workerTabs = ['offers', 'pending', 'waitingForExecution', 'completed'] as const;
export type WorkerTab = (typeof workerTabs)[number];

/** How the console sorts requests. */
export const requestGroups = [
  'all',
  'urgent',
  'stranded',
  'unanswered',
  'pending',
  'waitingForExecution',
  'completed',
  'ended',
] as const;
