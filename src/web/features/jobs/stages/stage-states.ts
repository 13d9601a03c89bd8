import type { Stage } from '../../../../contract/api/projects/stages.ts';
import { addUp } from '../../../../contract/rules/money.ts';

export type StageLook = 'isPaid' | 'isDue' | 'delivered' | 'lacking' | 'current' | 'pending' | 'dropped';

interface Progress {
  paid: number;
  isUnderWay: boolean;
  today: string;
}

/** A payment names no stage, so payments cover the accepted ones in their order. */
export function isPaidUpTo(stages: Stage[], index: number, paid: number): boolean {
  return acceptedTotalOf(stages.slice(0, index + 1)) <= paid;
}

/** What to call each stage. */
export function statesOf(stages: Stage[], { paid, isUnderWay, today }: Progress): StageLook[] {
  const current = isUnderWay ? stages.find(({ status, from }) => status === 'pending' && from <= today) : undefined;
  return stages.map((stage, index) => {
    if (stage.status === 'pending') return stage.missing ? 'lacking' : stage === current ? 'current' : 'pending';
    if (stage.status !== 'accepted') return stage.status;
    return isPaidUpTo(stages, index, paid) ? 'isPaid' : 'isDue';
  });
}

export function acceptedTotalOf(stages: Stage[]): number {
  return addUp(...stages.filter(({ status }) => status === 'accepted').map(({ amount }) => amount));
}
