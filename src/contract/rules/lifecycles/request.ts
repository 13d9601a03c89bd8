// Who may do what to a request, and when. The server enforces this table; the web app derives its buttons from it.
import type { RefusalCode } from '../refusals.ts';

export const requestStatuses = ['pending', 'waitingForExecution', 'completed', 'cancelled', 'expired'] as const;
export type RequestStatus = (typeof requestStatuses)[number];

export const offerStatuses = [
  'pending',
  'waitingForExecution',
  'completed',
  'rejected',
  'withdrawn',
  'setAside',
] as const;
export type OfferStatus = (typeof offerStatuses)[number];

/** What the viewer is to a request. A `formerWorker` once answered it, and can now only read it. */
export const relations = ['owner', 'bookedWorker', 'namedWorker', 'matchingWorker', 'formerWorker', 'admin'] as const;
export type Relation = (typeof relations)[number];

export type Mover = Relation | 'clock';

export const progressSteps = ['booked', 'onTheWay', 'arrived', 'finished'] as const;
export type Progress = (typeof progressSteps)[number];

export interface RequestState {
  status: RequestStatus;
  relation: Mover;
  isDirect: boolean;
  /** Pending, on a day that has passed. */
  needsNewDate: boolean;
  priceConfirmed: boolean;
  progress: Progress | null;
  dateProposal: { by: Relation; startsAt: string } | null;
  hasOpenCase: boolean;
  hasOpenClaim: boolean;
  isRated: boolean;
  isUnderWarranty: boolean;
}

/** Gives the reason why a move is not possible now, or false. */
type Obstacle = (state: RequestState) => RefusalCode | false;

interface Move {
  from: RequestStatus[];
  to?: RequestStatus;
  by: Mover[];
  unless?: Obstacle[];
}

const not =
  (holds: (state: RequestState) => boolean): Obstacle =>
  (state) =>
    !holds(state) && 'request.wrongState';
const notAt = (...steps: Progress[]) => not(({ progress }) => progress !== null && steps.includes(progress));
const finished = not((state) => state.progress !== 'finished');
const confirmed = not((state) => !state.priceConfirmed);
const unconfirmed: Obstacle = (state) => !state.priceConfirmed && 'request.priceUnconfirmed';
const caseOpen: Obstacle = (state) => state.hasOpenCase && 'request.caseOpen';
const datePassed: Obstacle = (state) => state.needsNewDate && 'request.datePassed';

const pending: RequestStatus[] = ['pending'];
const booked: RequestStatus[] = ['waitingForExecution'];
const owner: Relation[] = ['owner'];
const bookedWorker: Relation[] = ['bookedWorker'];
const either: Relation[] = ['owner', 'bookedWorker'];
const candidate: Relation[] = ['matchingWorker', 'namedWorker'];

const table = {
  edit: { from: pending, by: owner },
  openToAll: { from: pending, by: owner, unless: [not((state) => state.isDirect)] },
  makeOffer: { from: pending, by: candidate, unless: [datePassed] },
  withdrawOffer: { from: pending, by: [...candidate, 'formerWorker'] },
  dismiss: { from: pending, by: candidate },
  rejectOffer: { from: pending, by: owner },
  acceptOffer: { from: pending, to: 'waitingForExecution', by: owner, unless: [datePassed] },
  acceptDirect: { from: pending, to: 'waitingForExecution', by: ['namedWorker'], unless: [datePassed] },

  confirmPrice: { from: booked, by: bookedWorker, unless: [confirmed] },
  declinePrice: { from: booked, to: 'pending', by: bookedWorker, unless: [confirmed] },
  takeBack: { from: booked, to: 'pending', by: owner, unless: [confirmed] },

  giveUp: { from: booked, to: 'pending', by: bookedWorker, unless: [unconfirmed, finished, caseOpen] },
  proposeDate: { from: booked, by: either, unless: [unconfirmed, finished] },
  answerDate: {
    from: booked,
    by: either,
    unless: [not(({ dateProposal, relation }) => dateProposal !== null && dateProposal.by !== relation)],
  },
  setOff: { from: booked, by: bookedWorker, unless: [unconfirmed, notAt('booked')] },
  arrive: { from: booked, by: bookedWorker, unless: [unconfirmed, notAt('booked', 'onTheWay')] },
  finish: { from: booked, by: bookedWorker, unless: [unconfirmed, finished] },
  denyFinish: { from: booked, by: owner, unless: [notAt('finished')] },
  complete: { from: booked, to: 'completed', by: owner, unless: [unconfirmed] },

  askExtra: { from: booked, by: bookedWorker, unless: [unconfirmed, finished] },
  withdrawExtra: { from: booked, by: bookedWorker },
  answerExtra: { from: booked, by: owner },
  recordPayment: { from: [...booked, 'completed'], by: either, unless: [unconfirmed] },

  cancel: { from: [...pending, ...booked], to: 'cancelled', by: owner, unless: [finished, caseOpen] },
  cancelFinished: { from: booked, by: owner, unless: [notAt('finished'), caseOpen] },
  report: { from: [...booked, 'completed'], by: either, unless: [unconfirmed, caseOpen] },
  rate: { from: ['completed'], by: owner, unless: [(state) => state.isRated && 'request.alreadyRated'] },
  claimWarranty: {
    from: ['completed'],
    by: owner,
    unless: [
      (state) => !state.isUnderWarranty && 'request.noWarranty',
      (state) => state.hasOpenClaim && 'request.caseOpen',
    ],
  },
  repost: { from: ['expired'], by: owner },

  expire: { from: pending, to: 'expired', by: ['clock'] },
  lapsePrice: { from: booked, to: 'pending', by: ['clock'], unless: [confirmed] },
  completeUnanswered: { from: booked, to: 'completed', by: ['clock'], unless: [notAt('finished'), caseOpen] },
  flagSilence: { from: booked, by: ['clock'], unless: [unconfirmed, finished, caseOpen] },

  removeWorker: { from: booked, to: 'pending', by: ['clock'], unless: [finished] },
  removeCustomer: { from: [...pending, ...booked], to: 'cancelled', by: ['clock'], unless: [finished] },

  remove: { from: [...pending, ...booked], to: 'cancelled', by: ['admin'], unless: [caseOpen] },
  ruleComplete: { from: booked, to: 'completed', by: ['admin'] },
  ruleCancel: { from: booked, to: 'cancelled', by: ['admin'] },
} satisfies Record<string, Move>;

export type MoveName = keyof typeof table;
export const requestMoves: Record<MoveName, Move> = table;

export function obstacleTo(name: MoveName, state: RequestState): RefusalCode | null {
  const { from, by, unless = [] } = requestMoves[name];
  // Status first: a worker whose offer was passed over hears that the request has moved on.
  if (!from.includes(state.status)) return 'request.wrongState';
  if (!by.includes(state.relation)) return 'notFound';
  return unless.map((obstacle) => obstacle(state)).find((code) => code !== false) ?? null;
}

export function can(name: MoveName, state: RequestState): boolean {
  return obstacleTo(name, state) === null;
}

export type PaymentAnswer = 'confirmed' | 'disputed' | 'withdrawn';

/** Its maker can only withdraw a record of money, and only the other can confirm or dispute it, whatever has become of the booking. */
export function mayAnswer(
  answer: PaymentAnswer,
  { recordedBy }: { recordedBy: Relation },
  isCustomer: boolean,
): boolean {
  const isOwn = (recordedBy === 'owner') === isCustomer;
  return isOwn === (answer === 'withdrawn');
}

export const eventKinds = [
  'posted',
  'booked',
  'priceAsked',
  'priceConfirmed',
  'priceDeclined',
  'priceLapsed',
  'takenBack',
  'gaveUp',
  'workerRemoved',
  'dateMoved',
  'onTheWay',
  'arrived',
  'finished',
  'notFinished',
  'completed',
  'cancelled',
  'expired',
  'caseOpened',
  'claimed',
  'caseClosed',
] as const;
export type EventKind = (typeof eventKinds)[number];

export const workerTabs = ['offers', 'pending', 'waitingForExecution', 'completed'] as const;
export type WorkerTab = (typeof workerTabs)[number];

/** How the console sorts requests. */
export const requestGroups = ['all', 'unanswered', 'pending', 'waitingForExecution', 'completed', 'ended'] as const;
