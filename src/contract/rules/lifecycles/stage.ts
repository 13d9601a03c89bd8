// Who may do what to one stage of a project. The job's table says whether its stages can be moved at all.
import { findObstacle, type Move, type Mover } from './lifecycle.ts';

/** A stage is `dropped` when its job ends without it. */
export const stageStatuses = ['pending', 'delivered', 'accepted', 'dropped'] as const;
export type StageStatus = (typeof stageStatuses)[number];

export interface StageState {
  status: StageStatus;
  relation: Mover;
}

export const stageMoves = {
  deliver: { from: ['pending'], to: 'delivered', by: ['bookedWorker'] },
  accept: { from: ['delivered'], to: 'accepted', by: ['owner', 'system'] },
  sayMissing: { from: ['delivered'], to: 'pending', by: ['owner'] },
} satisfies Record<string, Move<StageState>>;

export type StageMoveName = keyof typeof stageMoves;

export function canMoveStage(name: StageMoveName, { status }: { status: StageStatus }, relation: Mover): boolean {
  return findObstacle<StageState>(stageMoves[name], { status, relation }) === null;
}
