import { expect, test } from 'vitest';
import { statesOf } from './stage-states.ts';

const stagesOf = (...statuses) =>
  statuses.map((status) => ({ status, amount: 100.1, missing: null, from: '2027-05-02' }));

test('payments cover the accepted stages in order, to the piastre, and no stage is under way before its day', () => {
  const stages = stagesOf('accepted', 'delivered', 'accepted', 'accepted', 'pending', 'pending');
  expect(statesOf(stages, { paid: 300.3, isUnderWay: true, today: '2027-05-02' })).toEqual([
    'isPaid',
    'delivered',
    'isPaid',
    'isPaid',
    'current',
    'pending',
  ]);
  expect(statesOf(stages, { paid: 200.19, isUnderWay: true, today: '2027-05-01' })).toEqual([
    'isPaid',
    'delivered',
    'isDue',
    'isDue',
    'pending',
    'pending',
  ]);
});
