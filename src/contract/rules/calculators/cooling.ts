import { type Buyable, mostOf } from '../shop/product-rules.ts';
import type { Facts } from './facts.ts';
import { type Fraction, isPositive, minus, over, roundUp, shown, times } from './fraction.ts';
import type { Rates } from './rates.ts';
import { type Room, type Step, work, type Worked } from './room.ts';

type Power = Pick<Facts, 'horsepower' | 'btu'>;

interface CooledRoom extends Pick<Room, 'length' | 'width' | 'height'> {
  isHot: boolean;
}

export interface CoolingEstimate<Unit> {
  /** What the room needs, per hour. */
  btu: number;
  /** The same in horsepower. */
  horsepower: number;
  steps: Step[];
  /** Undefined if none in stock is enough. */
  best: { product: Unit; capacity: number } | undefined;
  /** On the air conditioner that the user is looking at. */
  verdict: 'fits' | 'tooSmall' | 'largerThanNeeded' | 'soldOut';
}

export function estimateCooling<Unit extends Power & Buyable>(
  room: CooledRoom,
  product: Unit,
  others: Unit[],
  rates: Rates,
): CoolingEstimate<Unit> {
  const { amount, steps } = coolingNeeded(room, rates);
  const best = smallestEnough([product, ...others], amount, rates);
  const ifPassedOver = mostOf(product) > 0 ? 'largerThanNeeded' : 'soldOut';
  return {
    btu: roundUp(amount),
    horsepower: shown(over(amount, rates.horsepowerBtu)),
    steps,
    best: best && { product: best, capacity: capacityOf(best, rates) },
    verdict: best === product ? 'fits' : isEnough(product, amount, rates) ? ifPassedOver : 'tooSmall',
  };
}

/** In BTU per hour. */
function coolingNeeded({ length, width, height, isHot }: CooledRoom, rates: Rates): Worked {
  const volume = work('volume', `${length} × ${width} × ${height}`, times(length, width, height));
  const rate = isHot ? rates.hotRoomBtu : rates.roomBtu;
  return work('btu', `${shown(volume.amount)} × ${rate}`, times(volume.amount, rate), volume);
}

/** The label's BTU, or else what its horsepower counts as. */
function capacityOf({ horsepower, btu }: Power, rates: Rates): number {
  return btu ?? shown(times(horsepower ?? 0, rates.horsepowerBtu));
}

function isEnough(unit: Power, need: Fraction, rates: Rates): boolean {
  return !isPositive(minus(need, capacityOf(unit, rates)));
}

/**
 * The smallest air conditioner that is enough and can be bought: of equal ones, the first. A unit is not passed over for
 * another of the same horsepower, whose label only differs by a few BTU.
 */
function smallestEnough<Unit extends Power & Buyable>(units: Unit[], need: Fraction, rates: Rates): Unit | undefined {
  const enough = units.filter((unit) => mostOf(unit) > 0 && isEnough(unit, need, rates));
  const least = Math.min(...enough.map((unit) => capacityOf(unit, rates)));
  const smallest = enough.find((unit) => capacityOf(unit, rates) === least);
  return enough.find((unit) => unit === smallest || (unit.horsepower ?? 0) === smallest?.horsepower);
}
