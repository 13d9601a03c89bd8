// The form that the lifecycle tables of requests and jobs share.
import type { RefusalCode } from '../refusals.ts';

/**
 * What a user is to a request and its job. The `owner` is its customer. A `formerWorker` once had an offer or a job on
 * it, or was named by it, and can now only read it.
 */
export const relations = ['owner', 'bookedWorker', 'namedWorker', 'matchingWorker', 'formerWorker', 'admin'] as const;
export type Relation = (typeof relations)[number];

/** Who makes a move. The `system` acts when a deadline passes or an account closes. */
export type Mover = Relation | 'system';

/** Gives the reason why a move is not possible now, or false. */
export type Obstacle<State> = (state: State) => RefusalCode | false;

export interface Move<State extends { status: string }> {
  from: State['status'][];
  /** Left out by a move that keeps the status. */
  to?: State['status'];
  by: Mover[];
  unless?: Obstacle<State>[];
}

export function findObstacle<State extends { status: string; relation: Mover }>(
  { from, by, unless = [] }: Move<State>,
  state: State,
): RefusalCode | null {
  // The status comes first, so that a worker whose offer was passed over hears that the request has moved on.
  if (!from.includes(state.status)) return 'request.wrongState';
  if (!by.includes(state.relation)) return 'notFound';
  return unless.map((obstacle) => obstacle(state)).find((code) => code !== false) ?? null;
}
