// Works a calculator out for the room as it is typed.
import type { Calculator, CalculatorProduct } from '../../../contract/api/calculators/calculators.ts';
import { type CoolingEstimate, estimateCooling } from '../../../contract/rules/calculators/cooling.ts';
import { type Estimate, estimatePaint, estimateTiles } from '../../../contract/rules/calculators/estimate.ts';
import type { CalculatorKind } from '../../../contract/rules/calculators/facts.ts';
import { type Measurement, readingOf, type TypedRoom } from './typed-room.ts';

export type Answer =
  | { kind: 'incomplete' }
  | { kind: 'noWall' }
  | ({ kind: 'packs' } & Estimate<CalculatorProduct>)
  | ({ kind: 'cooling' } & CoolingEstimate<CalculatorProduct>);

export function measurementsFor(kind: CalculatorKind, { surface }: TypedRoom): Measurement[] {
  if (kind !== 'tiles') return ['length', 'width', 'height'];
  return surface === 'walls' ? ['length', 'width', 'tiledHeight'] : ['length', 'width'];
}

export function answerFor(calculator: Calculator, typed: TypedRoom): Answer {
  const { kind, product, otherSizes, rates } = calculator;
  const readings = measurementsFor(kind, typed).map((name) => readingOf(typed, name));
  if (!readings.every((reading) => 'metres' in reading)) return { kind: 'incomplete' };

  const [length = 0, width = 0, height = 0] = readings.map(({ metres }) => metres);
  const room = { ...typed, length, width, height };
  if (kind === 'ac') return { kind: 'cooling', ...estimateCooling(room, product, otherSizes, rates) };
  const estimate = kind === 'paint' ? estimatePaint(room, calculator) : estimateTiles(room, calculator);
  return estimate ? { kind: 'packs', ...estimate } : { kind: 'noWall' };
}
