import { expect, test } from 'vitest';
import { statesOf } from './stage-states.ts';

const stagesOf = (...statuses) => statuses.map((status) => ({ status, amount: 100.1, missing: null }));

test('payments cover the accepted stages in order, to the piastre', () => {
  const stages = stagesOf('accepted', 'delivered', 'accepted', 'accepted', 'pending', 'pending');
  expect(statesOf(stages, { paid: 300.3, isUnderWay: true })).toEqual([
    'isPaid',
    'delivered',
    'isPaid',
    'isPaid',
    'current',
    'pending',
  ]);
  expect(statesOf(stages, { paid: 200.19, isUnderWay: false })).toEqual([
    'isPaid',
    'delivered',
    'isDue',
    'isDue',
    'pending',
    'pending',
  ]);
});
