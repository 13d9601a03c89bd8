import type { Facts } from './facts.ts';
import { type Fraction, over, plus, shown, times } from './fraction.ts';
import type { Rates } from './rates.ts';
import { flatArea, type Room, wallArea, withWaste, work, type Worked } from './room.ts';

export interface PaintJob extends Room {
  coats: number;
  hasCeiling: boolean;
}

/** Undefined if the doors and windows leave no wall. */
export function paintedArea(job: PaintJob, rates: Rates): Worked | undefined {
  const walls = wallArea(job, rates);
  if (!walls || !job.hasCeiling) return walls;
  const ceiling = flatArea('ceiling', job);
  const formula = `${shown(walls.amount)} + ${shown(ceiling.amount)}`;
  return work('area', formula, plus(walls.amount, ceiling.amount), walls, ceiling);
}

/** Square metres per litre, for one coat. */
export function coverageOf(paint: Pick<Facts, 'rate'>, rates: Rates): number {
  return paint.rate ?? rates.paintCoverage;
}

export function paintLitres(area: Worked, coats: number, paint: Pick<Facts, 'rate'>, rates: Rates): Worked {
  const coverage = coverageOf(paint, rates);
  const formula = `${shown(area.amount)} × ${coats} ÷ ${coverage}`;
  const litres = work('litres', formula, over(times(area.amount, coats), coverage), area);
  return withWaste('paintWaste', litres, rates.paintWastePercent);
}

/** For one coat. */
export function sealerLitres(area: Fraction, sealer: Pick<Facts, 'rate'>, rates: Rates): Fraction {
  return over(area, sealer.rate ?? rates.sealerCoverage);
}

export function puttyKg(area: Fraction, putty: Pick<Facts, 'rate'>, rates: Rates): Fraction {
  return times(area, putty.rate ?? rates.puttyKg);
}
