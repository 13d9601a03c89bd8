// Turns an amount of litres, kilograms or square metres into what the shop sells. A pack is one selling step.
import { lineTotal } from '../shop/basket.ts';
import { toPiastres } from '../money.ts';
import { type Buyable, mostOf } from '../shop/product-rules.ts';
import { countSteps, repeatQuantity, toThousandths } from '../shop/quantity.ts';
import { type Priced, unitPrice } from '../shop/prices/unit-price.ts';
import { type Fraction, over, roundUp, times } from './fraction.ts';

/** Its prices are in pounds, as the API gives them. */
export interface Packed extends Buyable, Priced {
  /** Of one unit. */
  contents: number;
}

export interface Purchase<Product> {
  product: Product;
  quantity: number;
}

/** In millionths, of which every pack holds a whole number. */
const packSize = ({ contents, quantityStep }: Packed) => toThousandths(contents) * toThousandths(quantityStep);

export function packContents(product: Packed): number {
  return packSize(product) / 1_000_000;
}

/** The least whole packs that hold the amount, whatever the product's minimum and stock. */
export function quantityHolding(amount: Fraction, product: Packed): number {
  return repeatQuantity(product.quantityStep, roundUp(over(amount, times(product.contents, product.quantityStep))));
}

/** In piastres, with quantity prices. */
export function costOf(...purchases: Purchase<Priced>[]): number {
  return purchases
    .map(({ product, quantity }) => lineTotal({ price: toPiastres(unitPrice(product, quantity)), quantity }))
    .reduce((sum, cost) => sum + cost, 0);
}

/** Of products that would each do the job, the one that does it for least. One whose stock falls short comes last. */
export function cheapestOf<Product extends Packed>(
  products: Product[],
  amountOf: (product: Product) => Fraction,
): Product | undefined {
  const priced = products
    .filter((product) => mostOf(product) > 0)
    .map((product) => {
      const quantity = Math.max(quantityHolding(amountOf(product), product), product.minQuantity);
      return { product, isShort: Number(quantity > mostOf(product)), cost: costOf({ product, quantity }) };
    });
  return priced.toSorted((one, other) => one.isShort - other.isShort || one.cost - other.cost)[0]?.product;
}

interface Mix<Product> {
  purchases: Purchase<Product>[];
  cost: number;
}

/**
 * The cheapest packs of these sizes that together hold the amount, within their minimums and stock. Of mixes that cost
 * the same, it is the one with the larger packs. Undefined if the whole stock is too little.
 */
export function cheapestMix<Product extends Packed>(
  amount: Fraction,
  products: Product[],
): Purchase<Product>[] | undefined {
  const sizes = products.filter((size) => mostOf(size) > 0).toSorted((one, other) => packSize(other) - packSize(one));
  // Many choices of the larger sizes leave the same amount for the smaller ones.
  const solved = sizes.map(() => new Map<number, Mix<Product> | undefined>());

  function fill(left: number, index: number): Mix<Product> | undefined {
    if (left <= 0) return { purchases: [], cost: 0 };
    const [product, known] = [sizes[index], solved[index]];
    if (!product || !known) return undefined;
    if (known.has(left)) return known.get(left);

    let best: Mix<Product> | undefined;
    for (const packs of packsToTry(left, product, index === sizes.length - 1)) {
      const rest = fill(left - packs * packSize(product), index + 1);
      if (!rest) continue;
      const own = packs > 0 ? [{ product, quantity: repeatQuantity(product.quantityStep, packs) }] : [];
      const cost = costOf(...own) + rest.cost;
      if (!best || cost < best.cost) best = { purchases: [...own, ...rest.purchases], cost };
    }
    known.set(left, best);
    return best;
  }

  return fill(roundUp(times(amount, 1_000_000)), 0)?.purchases;
}

/** From enough to finish with, down to none. The smallest size has to finish. */
function packsToTry(left: number, product: Packed, isSmallest: boolean): number[] {
  const least = countSteps(product.minQuantity, product.quantityStep);
  const enough = Math.max(Math.ceil(left / packSize(product)), least);
  const most = Math.min(enough, countSteps(mostOf(product), product.quantityStep));
  return isSmallest ? [most] : [...Array.from({ length: most - least + 1 }, (_, fewer) => most - fewer), 0];
}
