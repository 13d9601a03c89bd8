import { expect, test } from 'vitest';
import { measuresOf } from '../projects/measures.ts';
import { estimateHomePaint, estimateHomeTiles, estimatePaint } from './estimate.ts';
import { noFacts } from './facts.ts';
import { startingRates } from './rates.ts';

const product = (role, contents) => ({
  ...noFacts,
  role,
  contents,
  price: 100,
  quantityStep: 1,
  minQuantity: 1,
  availableQuantity: 10_000,
  isListed: true,
});
const shelf = (main, ...companions) => ({ product: main, otherSizes: [], companions, rates: startingRates });
const pails = shelf(product('paint', 15), product('floorSheet', 10));
const working = ({ steps }) => steps.map(({ formula, result }) => `${formula} = ${result}`);

const living = { kind: 'living', length: 7, width: 5, height: 3, doors: 2, windows: 2 } as const;
const bedroom = { kind: 'bedroom', length: 4, width: 3.5, height: 3, doors: 1, windows: 1 } as const;
const rooms = [living, bedroom];

test('paint for several rooms is added up before it is rounded to packs, with a step for each room', () => {
  const estimate = estimateHomePaint({ rooms }, { coats: 2, hasCeiling: true }, pails);
  expect(working(estimate)).toEqual([
    '2 × (7 + 5) × 3 − 6.8 = 65.2',
    '2 × (4 + 3.5) × 3 − 3.4 = 41.6',
    '65.2 + 41.6 = 106.8',
    '7 × 5 + 4 × 3.5 = 49',
    '106.8 + 49 = 155.8',
    '155.8 × 2 ÷ 9 = 34.63',
  ]);
  expect(estimate).toMatchObject({ main: { quantity: 3 }, companions: [{ amount: 49, quantity: 5 }] });
});

test('a home of one room needs what that room does', () => {
  const job = { coats: 3, hasCeiling: false };
  expect(estimateHomePaint({ rooms: [bedroom] }, job, pails).main).toEqual(
    estimatePaint({ ...bedroom, ...job }, pails).main,
  );
});

test('with only a floor, the painted area is three times that, or twice without the ceilings', () => {
  const paint = (hasCeiling) => estimateHomePaint({ floorArea: 120 }, { coats: 2, hasCeiling }, pails);
  expect(working(paint(true))).toEqual(['120 × 3 = 360', '360 × 2 ÷ 9 = 80']);
  expect(paint(false)).toMatchObject({ area: 240, steps: [{ name: 'roughWalls' }, {}], main: { quantity: 4 } });
});

test('a room that is all openings adds no wall, and the others keep their numbers', () => {
  const open = { length: 1, width: 1, height: 2.5, doors: 6, windows: 0 };
  const job = { coats: 1, hasCeiling: false };
  expect(estimateHomePaint({ rooms: [open, bedroom] }, job, pails).steps[0]).toMatchObject({ room: 1, result: 41.6 });
  expect(estimateHomePaint({ rooms: [open] }, job, pails)).toBeUndefined();
});

test('tiles cover the floors or the walls, with waste, and adhesive goes by the area without it', () => {
  const boxes = shelf(product('tiles', 1.44), product('adhesive', 25));
  const tiles = (home, surface) => estimateHomeTiles(home, { surface, layout: 'straight' }, boxes);
  expect(tiles({ rooms }, 'floor')).toMatchObject({
    main: { amount: 53.9, quantity: 38 },
    companions: [{ amount: 294 }],
  });
  expect(tiles({ floorArea: 72 }, 'floor').main).toMatchObject({ amount: 79.2, quantity: 55 });
  expect(tiles({ rooms }, 'walls').area).toBe(106.8);
});

test("a quote's quantities come from the rooms first, and those from the floor are marked as estimates", () => {
  const told = (scope) => measuresOf(scope).map((one) => `${one.name} ${one.isEstimate ? '~' : ''}${one.quantity}`);
  const fromFloor = ['walls ~240', 'ceilings ~120', 'painted ~360', 'floor 120'];
  const fromRooms = ['walls 107', 'ceilings 49', 'painted 156', 'floor 49', 'doors 3', 'windows 3', 'rooms 2'];
  expect(told({ rooms: [], floorArea: 120 })).toEqual(fromFloor);
  expect(told({ rooms, floorArea: 120 })).toEqual([...fromRooms, ...fromFloor]);
  expect(told({ rooms: [], floorArea: null })).toEqual([]);
});
