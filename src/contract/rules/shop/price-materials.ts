import { toPiastres, toPounds } from '../money.ts';
import { priceBasketInPounds } from './basket.ts';
import {
  feeInPounds,
  noDeliveryFee,
  priceDelivery,
  type Stairs,
  type Tariff,
  weightOf,
} from './delivery/delivery-fee.ts';

/** What delivery to a job's door depends on, besides the materials. Its stairs are those that are known already. */
export interface JobDelivery extends Stairs {
  tariff: Tariff;
  alongKg: number | null;
}

type Line = Parameters<typeof priceBasketInPounds>[0][number] & { weightKg: number | null };

/** What an order of these materials would cost, in pounds. Without a place, delivery is left out. */
export function priceMaterials(lines: Line[], delivery: JobDelivery | null, stairs?: Stairs) {
  const goodsTotal = toPiastres(priceBasketInPounds(lines, 0).total);
  const load = { ...delivery, ...stairs, goodsTotal, weightKg: weightOf(lines) };
  const fee = delivery && lines.length > 0 ? priceDelivery(delivery.tariff, load) : noDeliveryFee;
  return {
    weightKg: load.weightKg,
    ...feeInPounds(fee),
    total: toPounds(goodsTotal + fee.shippingFee),
  };
}
