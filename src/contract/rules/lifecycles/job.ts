// Who may do what to a job, and when. The server enforces this table, and the web app derives its buttons from it.
import { findObstacle, type Move, type Mover, type Obstacle, type Relation } from './lifecycle.ts';

/** The ways in which a job can end and leave its request open for another worker. */
const fallThroughs = ['gaveUp', 'takenBack', 'priceDeclined', 'priceLapsed', 'workerRemoved'] as const;
export type FallThrough = (typeof fallThroughs)[number];

export const jobStatuses = ['open', 'completed', 'cancelled', ...fallThroughs] as const;
export type JobStatus = (typeof jobStatuses)[number];
export type JobEnding = Exclude<JobStatus, 'open'>;

export const progressSteps = ['booked', 'onTheWay', 'arrived', 'finished'] as const;
export type Progress = (typeof progressSteps)[number];

/** The two sides of a job: its customer and its worker. */
export const parties = ['owner', 'bookedWorker'] as const;
export type Party = (typeof parties)[number];

export interface JobState {
  status: JobStatus;
  relation: Mover;
  /** False while a price below the worker's own waits for the worker's answer. */
  priceConfirmed: boolean;
  /** Of the current visit, as is `dateProposal`. */
  progress: Progress;
  dateProposal: { by: Relation; startsAt: string } | null;
  hasOpenCase: boolean;
  hasOpenClaim: boolean;
  isRated: boolean;
  isUnderWarranty: boolean;
  /** Null for a job without stages. */
  staging: { earned: number; deliveredCount: number; wasDelivered: boolean; stopAskedBy: Party | null } | null;
}

type Rule = Obstacle<JobState>;

const notAt =
  (...steps: Progress[]): Rule =>
  (state) =>
    !steps.includes(state.progress) && 'request.wrongState';
const finished: Rule = (state) => state.progress === 'finished' && 'request.wrongState';
const confirmed: Rule = (state) => state.priceConfirmed && 'request.wrongState';
const unconfirmed: Rule = (state) => !state.priceConfirmed && 'request.priceUnconfirmed';
const caseOpen: Rule = (state) => state.hasOpenCase && 'request.caseOpen';
const claimOpen: Rule = (state) => state.hasOpenClaim && 'request.caseOpen';
const rated: Rule = (state) => state.isRated && 'request.alreadyRated';
const noWarranty: Rule = (state) => !state.isUnderWarranty && 'request.noWarranty';
const nothingToAnswer: Rule = ({ dateProposal, relation }) =>
  (dateProposal === null || dateProposal.by === relation) && 'request.wrongState';

const noStages: Rule = (state) => !state.staging && 'request.wrongState';
const hasStages: Rule = (state) => state.staging !== null && 'request.wrongState';
const stageWaits: Rule = (state) => Boolean(state.staging?.deliveredCount) && 'request.wrongState';
/** Some of a project's work has been delivered or approved, so neither side can end it alone. */
const partlyDone: Rule = ({ staging }) => Boolean(staging?.earned || staging?.wasDelivered) && 'project.underWay';
const nothingToContest: Rule = (state) => !partlyDone(state) && notAt('finished')(state);
const begun: Rule = ({ staging, progress }) =>
  staging !== null && (progress === 'arrived' || staging.wasDelivered) && 'project.begun';
const cameWithWork: Rule = ({ staging, progress }) =>
  Boolean(staging?.wasDelivered) && progress === 'arrived' && 'request.wrongState';
const noStopAsked: Rule = (state) => !state.staging?.stopAskedBy && 'request.wrongState';

const open: JobStatus[] = ['open'];
const customer: Mover[] = ['owner'];
const worker: Mover[] = ['bookedWorker'];
const either: Mover[] = [...parties];

const table = {
  confirmPrice: { from: open, by: worker, unless: [confirmed] },
  declinePrice: { from: open, to: 'priceDeclined', by: worker, unless: [confirmed] },
  takeBack: { from: open, to: 'takenBack', by: customer, unless: [confirmed] },

  proposeDate: { from: open, by: either, unless: [unconfirmed, finished, begun] },
  answerDate: { from: open, by: either, unless: [nothingToAnswer, begun] },
  moveFreely: { from: open, by: customer, unless: [notAt('booked', 'onTheWay'), caseOpen] },
  changeWorker: { from: open, to: 'takenBack', by: customer, unless: [notAt('booked', 'onTheWay'), caseOpen] },
  setOff: { from: open, by: worker, unless: [unconfirmed, notAt('booked')] },
  arrive: { from: open, by: worker, unless: [unconfirmed, notAt('booked', 'onTheWay')] },
  sayDelayed: { from: open, by: worker, unless: [unconfirmed, notAt('booked', 'onTheWay')] },
  sayWorkerLate: { from: open, by: customer, unless: [unconfirmed, notAt('booked', 'onTheWay')] },
  sayWorkerAbsent: { from: open, by: customer, unless: [unconfirmed, finished, cameWithWork] },
  shareVisit: { from: open, by: customer, unless: [unconfirmed] },
  finish: { from: open, by: worker, unless: [unconfirmed, finished] },
  denyFinish: { from: open, by: customer, unless: [notAt('finished')] },

  askExtra: { from: open, by: worker, unless: [unconfirmed, finished] },
  withdrawExtra: { from: open, by: worker },
  answerExtra: { from: open, by: customer },
  recordPayment: { from: ['open', 'completed'], by: either, unless: [unconfirmed] },
  recordReturn: { from: ['cancelled', ...fallThroughs], by: either },
  returnExcess: { from: ['completed'], by: either, unless: [noStages] },

  moveStage: { from: open, by: [...either, 'system'], unless: [noStages] },
  askToStop: { from: open, by: either, unless: [noStages] },
  goOn: { from: open, by: either, unless: [noStopAsked] },
  stop: { from: open, to: 'completed', by: [...either, 'admin', 'system'], unless: [noStages] },
  stopWithNothingDone: { from: open, to: 'cancelled', by: either, unless: [noStopAsked] },
  completeByStages: { from: open, to: 'completed', by: ['owner', 'system'], unless: [noStages] },

  complete: { from: open, to: 'completed', by: customer, unless: [unconfirmed] },
  giveUp: { from: open, to: 'gaveUp', by: worker, unless: [unconfirmed, finished, partlyDone, caseOpen] },
  cancel: { from: open, to: 'cancelled', by: customer, unless: [finished, partlyDone, caseOpen] },
  cancelFinished: { from: open, by: customer, unless: [nothingToContest, caseOpen] },

  report: { from: ['open', 'completed'], by: either, unless: [unconfirmed, caseOpen] },
  rate: { from: ['completed'], by: customer, unless: [rated] },
  claimWarranty: { from: ['completed'], by: customer, unless: [noWarranty, claimOpen] },

  remove: { from: open, to: 'cancelled', by: ['admin'], unless: [caseOpen] },
  reassign: {
    from: open,
    to: 'takenBack',
    by: ['admin'],
    unless: [unconfirmed, notAt('booked', 'onTheWay'), caseOpen],
  },
  moveForCustomer: { from: open, by: ['admin'], unless: [unconfirmed, hasStages, finished] },
  ruleComplete: { from: open, to: 'completed', by: ['admin'] },
  ruleCancel: { from: open, to: 'cancelled', by: ['admin'] },

  lapsePrice: { from: open, to: 'priceLapsed', by: ['system'], unless: [confirmed] },
  completeUnanswered: { from: open, to: 'completed', by: ['system'], unless: [notAt('finished'), caseOpen] },
  flagSilence: { from: open, by: ['system'], unless: [unconfirmed, finished, caseOpen] },
  callOffInspection: { from: open, to: 'cancelled', by: ['system'], unless: [notAt('booked'), caseOpen] },
  removeWorker: { from: open, to: 'workerRemoved', by: ['system'], unless: [finished, stageWaits] },
  removeCustomer: { from: open, to: 'cancelled', by: ['system'], unless: [finished, stageWaits] },
} satisfies Record<string, Move<JobState>>;

export const jobMoves = table;
export type JobMoveName = keyof typeof table;

/** The moves that end a job. */
export type EndingMoveName = {
  [Name in JobMoveName]: (typeof table)[Name] extends { to: string } ? Name : never;
}[JobMoveName];

/** Cancelling such a job opens a case. */
export function isContested(state: JobState): boolean {
  return nothingToContest(state) === false;
}

export function canMoveJob(name: JobMoveName, state: JobState): boolean {
  return findObstacle<JobState>(jobMoves[name], state) === null;
}
