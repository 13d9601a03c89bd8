import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { estimateCooling } from './cooling.ts';
import { estimatePaint, estimateTiles } from './estimate.ts';
import { noFacts } from './facts.ts';
import { times } from './fraction.ts';
import { cheapestMix, costOf } from './packs.ts';
import { startingRates } from './rates.ts';
import { differOnlyInSize } from './options.ts';

const product = (role, more = {}) => ({
  ...noFacts,
  role,
  contents: 1,
  price: 100,
  quantityStep: 1,
  minQuantity: more['quantityStep'] ?? 1,
  availableQuantity: 10_000,
  isListed: true,
  ...more,
});
const tin = (contents, price, more = {}) => product('paint', { contents, price, ...more });
const shelf = (main, more = {}) => ({ product: main, otherSizes: [], companions: [], rates: startingRates, ...more });
const sizesIn = (mix) => mix?.map(({ product: { contents }, quantity }) => [quantity, contents]);

/** Its walls are 45 m². */
const room = { length: 4, width: 3.5, height: 3, doors: 0, windows: 0 };
const painted = { ...room, coats: 2, hasCeiling: false };
const floor = { ...room, surface: 'floor', layout: 'straight' } as const;

describe('paint', () => {
  test('45 m² in two coats at 9 m² a litre is exactly 10 litres', () => {
    expect(estimatePaint(painted, shelf(tin(1, 120)))).toMatchObject({ area: 45, main: { amount: 10, quantity: 10 } });
    expect(estimatePaint({ ...painted, height: 3.001 }, shelf(tin(1, 120))).main).toMatchObject({
      amount: 10.01,
      quantity: 11,
    });
  });

  test('the working takes off the openings, and adds the ceiling and the waste', () => {
    const rates = { ...startingRates, paintWastePercent: 10 };
    const job = { ...painted, doors: 1, windows: 2, hasCeiling: true };
    const { steps, main } = estimatePaint(job, shelf(tin(3, 320), { rates }));
    expect(steps.map(({ formula, result }) => `${formula} = ${result}`)).toEqual([
      '2 × (4 + 3.5) × 3 = 45',
      '1 × 1.9 + 2 × 1.5 = 4.9',
      '45 − 4.9 = 40.1',
      '4 × 3.5 = 14',
      '40.1 + 14 = 54.1',
      '54.1 × 2 ÷ 9 = 12.03',
      '12.03 + 10% = 13.23',
    ]);
    expect(main.quantity).toBe(5);
  });

  test("a label's rate overrides the shop's", () => {
    expect(estimatePaint(painted, shelf(tin(2.5, 300, { rate: 12 }))).main).toMatchObject({ amount: 7.5, quantity: 3 });
  });

  test('openings that leave no wall give no answer', () => {
    expect(estimatePaint({ ...painted, length: 0.5, width: 0.5, doors: 4 }, shelf(tin(1, 120)))).toBeUndefined();
  });

  test('a minimum raises the quantity, and the stock caps it, while the need stays in view', () => {
    const quantities = (more) => {
      const { needed, quantity } = estimatePaint(painted, shelf(tin(3, 320, more))).main;
      return [needed, quantity];
    };
    expect(quantities({ minQuantity: 6 })).toEqual([4, 6]);
    expect(quantities({ availableQuantity: 3 })).toEqual([4, 3]);
    expect(quantities({ availableQuantity: 0 })).toEqual([4, 0]);
  });

  test('a mix is offered only when it costs less, or makes up for short stock', () => {
    const mixFor = (main, ...otherSizes) => sizesIn(estimatePaint(painted, shelf(main, { otherSizes })).mix);
    const [litre, pail] = [tin(1, 120), tin(15, 1400)];
    expect(mixFor(tin(3, 320), litre, pail)).toEqual([
      [3, 3],
      [1, 1],
    ]);
    expect(mixFor(tin(3, 320, { quantityPrices: [{ minQuantity: 4, price: 270 }] }), litre, pail)).toBeUndefined();
    expect(mixFor(tin(3, 320, { availableQuantity: 2 }), pail)).toEqual([[1, 15]]);
    expect(mixFor(tin(3, 320, { availableQuantity: 2 }), tin(1, 120, { availableQuantity: 3 }))).toBeUndefined();
    // Ten litres of a paint that covers less would not finish the room.
    expect(mixFor(tin(3, 320), tin(10, 500, { rate: 7 }))).toBeUndefined();
  });

  test('each companion is the product that does the job for least', () => {
    const companions = [
      product('sealer', { contents: 15, price: 600 }),
      product('sealer', { contents: 3, price: 165 }),
      product('sealer', { contents: 3, price: 1, availableQuantity: 1 }),
      product('putty', { contents: 15, rate: 1 }),
      product('floorSheet', { contents: 4, quantityStep: 0.5 }),
    ];
    expect(estimatePaint(painted, shelf(tin(3, 320), { companions })).companions).toMatchObject([
      { product: { price: 165 }, amount: 4.5, quantity: 2 },
      { amount: 45, quantity: 3 },
      { amount: 14, quantity: 3.5 },
    ]);
  });

  test('only an option that is named as a size may differ within a mix', () => {
    const options = (nameAr, nameEn = null) => [
      { nameAr: 'اللون', nameEn: 'Colour' },
      { nameAr, nameEn },
    ];
    expect(differOnlyInSize(options('العبوه'), ['بيج', '3'], ['بيج', '9'])).toBe(true);
    expect(differOnlyInSize(options('النوع', 'Pack size'), ['بيج', '3'], ['بيج', '9'])).toBe(true);
    expect(differOnlyInSize(options('الحجم'), ['بيج', '3'], ['أبيض', '9'])).toBe(false);
    expect(differOnlyInSize(options('اللمعة'), ['بيج', 'مط'], ['بيج', 'لامع'])).toBe(false);
  });
});

describe('tiles', () => {
  const byTheBox = product('tiles', { contents: 1.44 });
  const byTheMetre = product('tiles', { quantityStep: 1.44 });

  test('14.4 m² is exactly 10 boxes of 1.44, however they are priced', () => {
    const rates = { ...startingRates, straightWastePercent: 0 };
    const job = { ...floor, length: 4, width: 3.6 };
    expect(estimateTiles(job, shelf(byTheBox, { rates })).main.quantity).toBe(10);
    expect(estimateTiles(job, shelf(byTheMetre, { rates })).main.quantity).toBe(14.4);
  });

  test('waste is 10% laid straight and 15% diagonally, with no hair over', () => {
    const quantity = (layout) =>
      estimateTiles({ ...floor, length: 10, width: 10, layout }, shelf(product('tiles'))).main.quantity;
    expect([quantity('straight'), quantity('diagonal')]).toEqual([110, 115]);
  });

  test('walls lose their openings, but tiles below the top of the door lose only its lower part', () => {
    const area = (height) =>
      estimateTiles({ ...floor, surface: 'walls', height, doors: 1, windows: 1 }, shelf(byTheBox)).area;
    expect([area(3), area(1.05)]).toEqual([41.6, 14.8]);
  });

  test("adhesive goes by the surface and the tile's size, and grout by the joints", () => {
    const amounts = (job, size, rate = null) => {
      const companions = ['adhesive', 'grout'].map((role) => product(role, { rate }));
      return estimateTiles(job, shelf({ ...byTheBox, ...size }, { companions })).companions.map(({ amount }) => amount);
    };
    const tenMetres = { ...floor, length: 5, width: 2 };
    expect(amounts(tenMetres, { tileLengthCm: 60, tileWidthCm: 60 })).toEqual([60, 1.44]);
    expect(amounts(tenMetres, { tileLengthCm: 60, tileWidthCm: 120 })).toEqual([75, 1.08]);
    expect(amounts(tenMetres, { tileLengthCm: 60, tileWidthCm: 60 }, 4)).toEqual([40, 40]);
    expect(amounts({ ...floor, surface: 'walls' }, {})).toEqual([135, 11.25]);
  });
});

describe('air conditioners', () => {
  const [small, middle, large] = [1.5, 2.25, 3].map((horsepower) => product('ac', { horsepower }));
  const cool = (area, isHot, viewed = small, others = [large, middle, small]) =>
    estimateCooling({ length: area, width: 1, height: 3, isHot }, viewed, others, startingRates);

  test.each([
    [16, false, 1.5],
    [16.001, false, 2.25],
    [13, true, 1.5],
    [14, true, 2.25],
    [24, false, 2.25],
    [20, true, 2.25],
    [32, false, 3],
    [27, true, undefined],
  ])('%d m², hot: %s, takes %s hp', (area, isHot, horsepower) => {
    expect(cool(area, isHot).best?.product.horsepower).toBe(horsepower);
  });

  test('the one in view is judged, and a room that none suits still gets its figure', () => {
    const soldOut = { ...middle, availableQuantity: 0 };
    expect([small, middle, large, soldOut].map((viewed) => cool(20, false, viewed).verdict)).toEqual([
      'tooSmall',
      'fits',
      'largerThanNeeded',
      'soldOut',
    ]);
    expect(cool(20, false, soldOut, [small, large]).best.product).toBe(large);
    expect(cool(40, false)).toMatchObject({ best: undefined, btu: 30_000, horsepower: 3.75 });
  });

  test("a label's BTU overrides its horsepower, but a few more do not make it too large", () => {
    expect(cool(16, false, { ...small, btu: 11_500 }, [middle]).verdict).toBe('tooSmall');
    expect(cool(16, false, { ...small, btu: 12_600 }).verdict).toBe('fits');
  });
});

describe('for any room and packs', () => {
  const runs = { seed: 36, numRuns: 300 };
  const whole = (min, max) => fc.integer({ min, max });

  test('tiles are enough, and one box fewer is not', () => {
    const steps = fc.constantFrom(0.5, 1, 1.44, 1.62);
    const check = (lengthCm, widthCm, quantityStep, hundredths) => {
      const job = { ...floor, length: lengthCm / 100, width: widthCm / 100 };
      const { needed } = estimateTiles(job, shelf(product('tiles', { quantityStep, contents: hundredths / 100 }))).main;
      const packs = Math.round(needed * 100) / Math.round(quantityStep * 100);
      // In square millimetres.
      const [need, pack] = [lengthCm * widthCm * 110, Math.round(quantityStep * 100) * hundredths * 100];
      expect([Number.isInteger(packs), packs * pack >= need, (packs - 1) * pack < need]).toEqual([true, true, true]);
    };
    const side = whole(5, 120).map((tenths) => tenths * 10);
    fc.assert(fc.property(side, side, steps, fc.constantFrom(100, 110, 144, 220), check), runs);
  });

  test('paint is enough, and one tin fewer is not', () => {
    const check = (lengthCm, widthCm, coats, rate, millilitres) => {
      const job = { ...painted, length: lengthCm / 100, width: widthCm / 100, coats, doors: 1 };
      const { needed } = estimatePaint(job, shelf(tin(millilitres / 1000, 100, { rate }))).main;
      // In square centimetres.
      const [need, perTin] = [(2 * (lengthCm + widthCm) * 300 - 19_000) * coats, millilitres * rate * 10];
      expect([needed * perTin >= need, (needed - 1) * perTin < need]).toEqual([true, true]);
    };
    const tins = fc.constantFrom(700, 1000, 2750, 3600, 9000, 16_200);
    fc.assert(fc.property(whole(50, 1200), whole(50, 1200), whole(1, 4), whole(5, 14), tins, check), runs);
  });

  test('no mix that is enough and can be bought costs less than the one found, and it has no tin to spare', () => {
    const size = fc
      .tuple(whole(1, 30), whole(50, 900), whole(1, 3), whole(0, 8), whole(2, 6))
      .map(([halves, price, minQuantity, availableQuantity, from]) =>
        tin(halves / 2, price, {
          minQuantity,
          availableQuantity,
          quantityPrices: [{ minQuantity: from, price: price - 5 }],
        }),
      );
    const litresIn = (mix) => mix.reduce((sum, one) => sum + one.quantity * one.product.contents, 0);
    const quantitiesOf = ({ minQuantity, availableQuantity }) =>
      [0, 1, 2, 3, 4, 5, 6, 7, 8].filter(
        (count) => count === 0 || (count >= minQuantity && count <= availableQuantity),
      );

    const check = (litres, sizes) => {
      const enough = sizes
        .reduce(
          (mixes, one) =>
            mixes.flatMap((mix) => quantitiesOf(one).map((quantity) => [...mix, { product: one, quantity }])),
          [[]],
        )
        .filter((mix) => litresIn(mix) >= litres);
      const found = cheapestMix(times(litres), sizes);
      expect(found ? costOf(...found) : Infinity).toBe(Math.min(...enough.map((mix) => costOf(...mix))));
      for (const { product: one, quantity } of found ?? []) {
        expect(quantitiesOf(one)).toContain(quantity);
        expect(litresIn(found)).toBeGreaterThanOrEqual(litres);
        expect(litresIn(found) - one.contents * (quantity > one.minQuantity ? 1 : quantity)).toBeLessThan(litres);
      }
    };
    fc.assert(fc.property(whole(1, 60), fc.array(size, { minLength: 1, maxLength: 3 }), check), runs);
  });
});
