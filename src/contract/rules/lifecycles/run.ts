// A run is one courier's round of deliveries. The server enforces these rules; the web app derives its buttons from them.
import { MINUTE } from '../cairo-time.ts';
import { calledOff, canMove, type OrderState } from './order.ts';

export const runStatuses = ['planned', 'out', 'closed'] as const;
export type RunStatus = (typeof runStatuses)[number];

/** The statuses in which an admin may do each thing to a run. */
const table = {
  change: ['planned', 'out'],
  add: ['planned'],
  remove: ['planned'],
  reorder: ['planned', 'out'],
  discard: ['planned'],
  send: ['planned'],
  replaceLink: ['out'],
  settle: ['out'],
  close: ['out'],
} satisfies Record<string, RunStatus[]>;

export type RunMove = keyof typeof table;

export function canMoveRun(name: RunMove, { status }: { status: RunStatus }): boolean {
  return table[name].some((from) => from === status);
}

/** Why an order cannot go out with a courier. */
export const runObstacles = ['pickUp', 'calledOff', 'delivered', 'held', 'unpaid'] as const;
export type RunObstacle = (typeof runObstacles)[number];

/** An order that was marked as shipped by hand may still go. */
export function obstacleToRun(order: OrderState & { isPickUp: boolean }): RunObstacle | null {
  if (order.isPickUp) return 'pickUp';
  if (calledOff.includes(order.status)) return 'calledOff';
  if (order.status === 'delivered') return 'delivered';
  if (order.status === 'shipped' || canMove('ship', order, 'admin')) return null;
  return order.hold ? 'held' : 'unpaid';
}

export const missReasons = ['nobodyHome', 'noAnswer', 'wrongAddress', 'noCash', 'refused', 'noTime'] as const;
export type MissReason = (typeof missReasons)[number];

export const runOutcomes = ['delivered', 'broughtBack', 'calledOff'] as const;
export type RunOutcome = (typeof runOutcomes)[number];

/** How an order stands on its run. A stop has the first of these that one of its orders has. */
export const stopStates = ['waiting', 'missed', ...runOutcomes] as const;
export type StopState = (typeof stopStates)[number];

/** The goods are still to be handed over, or brought back. */
export function isUnsettled({ state }: { state: StopState }): boolean {
  return state === 'waiting' || state === 'missed';
}

/** For this long a courier can take back "delivered". Afterwards only the shop can. */
export const TIME_TO_UNDO = 15 * MINUTE;

/** A link that nobody closes ends this many days after the run's day, or after the day on which it was made. */
export const LINK_EXTRA_DAYS = 1;

export const ORDERS_ON_A_RUN = 100;
