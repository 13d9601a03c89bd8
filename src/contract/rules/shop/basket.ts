// What a list of products costs. The cart, checkout, an offer's materials and an extra's all add up here.
import { toPiastres, toPounds } from '../money.ts';
import { type Buyable, type CartObstacle, obstacleToBuying } from './product-rules.ts';
import { timesQuantity } from './quantity.ts';
import { type Priced, unitPrice } from './prices/unit-price.ts';

export interface BasketLine extends Buyable, Priced {
  /** For one unit, before its discount. Without it, there is no discount. */
  listPrice?: number;
  quantity: number;
}

/** Its `price` is now that of its quantity. */
export type PricedLine<Line> = Line & {
  basePrice: number;
  lineTotal: number;
  /** Why the line cannot be bought now, if it cannot. It still counts in the totals. */
  obstacle: CartObstacle | null;
};

export interface PricedBasket<Line> {
  lines: PricedLine<Line>[];
  itemCount: number;
  /** The lines at their list prices. */
  listTotal: number;
  discountTotal: number;
  /** The lines at their prices, without shipping. */
  subtotal: number;
  shippingFee: number;
  total: number;
}

/** In piastres, rounded half up, but never down to nothing. It also values a line that was ordered earlier. */
export function lineTotal({ price, quantity }: { price: number; quantity: number }): number {
  return price > 0 && quantity > 0 ? Math.max(timesQuantity(price, quantity), 1) : 0;
}

/** What is sold in fractions is one item, however long the cut. */
function countItems({ quantity, quantityStep }: BasketLine): number {
  return Number.isInteger(quantityStep) ? Math.ceil(quantity) : 1;
}

const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);

/** All amounts are in piastres. `feeToDestination` is charged once, unless the basket is empty. */
export function priceBasket<Line extends BasketLine>(basket: Line[], feeToDestination = 0): PricedBasket<Line> {
  const lines = basket.map((line) => {
    const { quantity, basePrice = line.price } = line;
    const price = unitPrice(line, quantity);
    return {
      ...line,
      basePrice,
      price,
      lineTotal: lineTotal({ price, quantity }),
      obstacle: obstacleToBuying(line, quantity),
    };
  });
  const subtotal = sum(lines.map((line) => line.lineTotal));
  const listTotal = sum(
    lines.map(({ basePrice, listPrice = basePrice, quantity }) => lineTotal({ price: listPrice, quantity })),
  );
  const shippingFee = lines.length > 0 ? feeToDestination : 0;
  return {
    lines,
    itemCount: sum(lines.map(countItems)),
    listTotal,
    discountTotal: listTotal - subtotal,
    subtotal,
    shippingFee,
    total: subtotal + shippingFee,
  };
}

/** `priceBasket` for lines and a fee that are in pounds, as the API gives them. */
export function priceBasketInPounds(
  basket: Omit<BasketLine, 'listPrice'>[],
  feeToDestination: number,
): { shippingFee: number; total: number } {
  const lines = basket.map((line) => {
    const price = toPiastres(unitPrice(line, line.quantity));
    return { ...line, price, basePrice: price, quantityPrices: [] };
  });
  const { shippingFee, total } = priceBasket(lines, toPiastres(feeToDestination));
  return { shippingFee: toPounds(shippingFee), total: toPounds(total) };
}
