// What the server and the console must agree on when staff look for a request's worker.
import type { RequestKind } from './lifecycles/request.ts';

interface Rule {
  /** The kinds of request that do not reach such a worker by themselves. */
  from: RequestKind[];
  /** What staff can do about it: nothing, assign the worker with a warning, or also widen the request to the worker. */
  remedy: 'none' | 'assign' | 'widen';
}

const everyKind: RequestKind[] = ['offers', 'menu', 'urgent'];

/** The conditions that keep a worker of the right trade from a request, gravest first. */
export const exclusions = {
  suspended: { from: everyKind, remedy: 'none' },
  unapproved: { from: everyKind, remedy: 'none' },
  stoppedForDebt: { from: everyKind, remedy: 'none' },
  blocked: { from: ['menu', 'urgent'], remedy: 'none' },
  busy: { from: ['menu', 'urgent'], remedy: 'none' },
  midVisit: { from: ['urgent'], remedy: 'assign' },
  outOfReach: { from: everyKind, remedy: 'widen' },
  rating: { from: ['offers'], remedy: 'widen' },
  notAvailable: { from: ['urgent'], remedy: 'widen' },
  noMenuJobs: { from: ['menu'], remedy: 'assign' },
  outsideHours: { from: ['menu'], remedy: 'assign' },
} satisfies Record<string, Rule>;

export type Exclusion = keyof typeof exclusions;
export const exclusionNames = Object.keys(exclusions) as Exclusion[];

/** Those of a worker's conditions that keep this kind of request away. */
export function excludingFrom(kind: RequestKind, conditions: Exclusion[]): Exclusion[] {
  return conditions.filter((name) => exclusions[name].from.some((excluded) => excluded === kind));
}

/** The gravest of a worker's conditions that forbids an assignment. */
export function barOf(conditions: Exclusion[]): Exclusion | undefined {
  return conditions.find((name) => exclusions[name].remedy === 'none');
}

/** How far a worker has come with a request. The first that is true of the worker is the one shown. */
export const matchStates = [
  'booked',
  'assigned',
  'replaced',
  'offered',
  'declined',
  'opened',
  'told',
  'matched',
  'excluded',
] as const;
export type MatchState = (typeof matchStates)[number];

/** How many workers one widening tells. Each may cost a phone message. */
export const MOST_WIDENED = 10;

/** A worker who is far away, or outside the customer's range of ratings, is told only if a clerk chooses so. */
export function isWidenedByDefault(worker: { mayWiden: boolean; isNear: boolean; conditions: Exclusion[] }): boolean {
  return worker.mayWiden && worker.isNear && !worker.conditions.includes('rating');
}

/** Whether staff can choose this worker. A busy one can be had at another time. */
export function isAssignable({ state, conditions }: { state: MatchState; conditions: Exclusion[] }): boolean {
  return state !== 'booked' && (barOf(conditions) ?? 'busy') === 'busy';
}
