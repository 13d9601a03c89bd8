import {
  feeInPounds,
  noDeliveryFee,
  priceDelivery,
  type Stairs,
  weightOf,
} from '../../../contract/rules/shop/delivery/delivery-fee.ts';
import type { Scope } from '../../platform/context.ts';
import { readPickUp } from './pick-up.ts';
import { readTariff } from './tariff.ts';
import { findZone, type Place } from './zone.ts';

export interface ShippingTerms extends Place, Stairs {
  isPickUp?: boolean;
  /** The weight of the orders that it travels with, if any. */
  alongKg?: number;
}

export type Shipping = Awaited<ReturnType<typeof priceShipping>>;

/** In piastres, as is `goodsTotal`. The fee is not known, and is 0, until there is a place and something to ship. */
export async function priceShipping(
  scope: Scope,
  lines: { weightKg: number | null; quantity: number }[],
  goodsTotal: number,
  terms: ShippingTerms,
) {
  const weightKg = weightOf(lines);
  const free = { ...noDeliveryFee, weightKg, isPickUp: false, isKnown: false };
  if (lines.length === 0) return free;
  if (terms.isPickUp && (await readPickUp(scope))) return { ...free, isPickUp: true, isKnown: true };

  const zone = await findZone(scope, terms);
  if (!zone) return free;
  const fee = priceDelivery(await readTariff(scope, zone), { ...terms, weightKg, goodsTotal });
  return { ...free, ...fee, isKnown: true };
}

/** For a quote. */
export function showShipping({ isKnown, weightKg, isPickUp, ...fee }: Shipping) {
  return { ...feeInPounds(fee), weightKg, isPickUp, ...(!isKnown && { shippingFee: null }) };
}
