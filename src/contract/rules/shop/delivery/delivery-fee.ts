// What a delivery costs. The server charges by this, and the browser totals a job's materials with it.
import { toPiastres, toPounds } from '../../money.ts';
import { addQuantities, fromThousandths, timesQuantity, toThousandths } from '../quantity.ts';

/** One zone's rates, in pounds, as the API gives them. */
export interface Tariff {
  /** For the trip, with up to `includedKg`. */
  baseFee: number;
  includedKg: number;
  /** Each started `stepKg` above that costs `stepFee`. */
  stepKg: number;
  stepFee: number;
  /** A load of this much is heavy. Carrying it up costs `floorFee` per floor, for each started `heavyKg`. */
  heavyKg: number;
  floorFee: number;
  /** Goods worth this much pay no base fee. */
  freeFrom: number | null;
}

/** Null or left out is not known. The ground floor is 0. */
export interface Stairs {
  floor?: number | null;
  hasLift?: boolean | null;
}

export interface Load extends Stairs {
  weightKg: number;
  /** In piastres, after every discount. */
  goodsTotal: number;
  /** The weight of the orders that this one travels with, which have paid for the trip. */
  alongKg?: number | null;
}

/** In piastres. */
export interface DeliveryFee {
  baseFee: number;
  weightFee: number;
  carryingFee: number;
  /** The sum of those three. */
  shippingFee: number;
  /** Whether stairs would be charged for, so that the floor is worth asking. */
  isHeavy: boolean;
  /** How much more of goods would waive the base fee, if more would. */
  leftToFreeDelivery: number | null;
}

export const noDeliveryFee: DeliveryFee = {
  baseFee: 0,
  weightFee: 0,
  carryingFee: 0,
  shippingFee: 0,
  isHeavy: false,
  leftToFreeDelivery: null,
};

/** Each line is rounded to the gram. A product without a weight weighs nothing. */
export function weightOf(lines: { weightKg: number | null; quantity: number }[]): number {
  const grams = lines.map(({ weightKg, quantity }) => timesQuantity(toThousandths(weightKg ?? 0), quantity));
  return fromThousandths(grams.reduce((sum, line) => sum + line, 0));
}

export function priceDelivery(tariff: Tariff, load: Load): DeliveryFee {
  const { weightKg, goodsTotal, floor, hasLift, alongKg = null } = load;
  /** What this load adds to the fee of those that it travels with, if any. */
  const added = (feeOf: (tariff: Tariff, kg: number) => number) =>
    feeOf(tariff, addQuantities(alongKg ?? 0, weightKg)) - feeOf(tariff, alongKg ?? 0);

  const missing = tariff.freeFrom === null ? null : toPiastres(tariff.freeFrom) - goodsTotal;
  const isWaived = alongKg !== null || (missing !== null && missing <= 0);
  const baseFee = isWaived ? 0 : toPiastres(tariff.baseFee);
  const weightFee = added(weightFeeOf);
  const perFloor = added(feePerFloorOf);
  const carryingFee = hasLift === false ? perFloor * (floor ?? 0) : 0;
  return {
    baseFee,
    weightFee,
    carryingFee,
    shippingFee: baseFee + weightFee + carryingFee,
    isHeavy: perFloor > 0,
    leftToFreeDelivery: baseFee > 0 ? missing : null,
  };
}

/** As the API gives it. */
export function feeInPounds(fee: DeliveryFee): DeliveryFee {
  return {
    baseFee: toPounds(fee.baseFee),
    weightFee: toPounds(fee.weightFee),
    carryingFee: toPounds(fee.carryingFee),
    shippingFee: toPounds(fee.shippingFee),
    isHeavy: fee.isHeavy,
    leftToFreeDelivery: fee.leftToFreeDelivery && toPounds(fee.leftToFreeDelivery),
  };
}

function weightFeeOf({ includedKg, stepKg, stepFee }: Tariff, kg: number): number {
  return kg > includedKg ? startedSteps(addQuantities(kg, -includedKg), stepKg) * toPiastres(stepFee) : 0;
}

function feePerFloorOf({ heavyKg, floorFee }: Tariff, kg: number): number {
  return kg >= heavyKg ? startedSteps(kg, heavyKg) * toPiastres(floorFee) : 0;
}

function startedSteps(kg: number, stepKg: number): number {
  return Math.ceil(toThousandths(kg) / toThousandths(stepKg));
}
