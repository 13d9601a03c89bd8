import { expect, test } from 'vitest';
import { inDrivingOrder } from './stop-order.ts';

const stop = (name, hour, lat) => ({
  name,
  door: { deliverySlot: hour && { startsAt: `2027-01-07T${hour}:00:00.000Z` } },
  near: lat && { lat, long: 31 },
});

test('earlier slots come first, then the nearest stop, and a stop with no place last in its slot', () => {
  const stops = [
    stop('no slot', null, 30),
    stop('late, south', '14', 30),
    stop('no place', '07', null),
    stop('south', '07', 30),
    stop('north', '07', 30.3),
    stop('middle', '07', 30.1),
    stop('late, north', '14', 30.25),
  ];
  expect(inDrivingOrder(stops).map(({ name }) => name)).toEqual([
    'south',
    'middle',
    'north',
    'no place',
    'late, north',
    'late, south',
    'no slot',
  ]);
});
