// What a product costs, and whether it can be bought. The server enforces this; a guest's cart follows it too.
import type { Bilingual, Lang } from '../lang.ts';
import { limits } from '../limits.ts';
import type { RefusalCode } from '../refusals.ts';
import { isOnStep, type QuantityRange, roundDownToStep, roundUpToStep } from './quantity.ts';

export const units = {
  piece: { ar: 'قطعة', en: 'piece' },
  set: { ar: 'طقم', en: 'set' },
  box: { ar: 'علبة', en: 'box' },
  carton: { ar: 'كرتونة', en: 'carton' },
  dozen: { ar: 'دستة', en: 'dozen' },
  length: { ar: 'عود', en: 'length' },
  roll: { ar: 'لفة', en: 'roll' },
  metre: { ar: 'متر', en: 'metre' },
  squareMetre: { ar: 'متر مربع', en: 'square metre' },
  kilo: { ar: 'كيلو', en: 'kilo' },
  litre: { ar: 'لتر', en: 'litre' },
  gallon: { ar: 'جالون', en: 'gallon' },
  pail: { ar: 'بستلة', en: 'pail' },
  bag: { ar: 'شيكارة', en: 'bag' },
  ton: { ar: 'طن', en: 'ton' },
} satisfies Record<string, Bilingual>;

export type Unit = keyof typeof units;
export const unitNames = Object.keys(units) as [Unit, ...Unit[]];

/** With a unit that the admin added, `unit` is `piece`. */
export function unitNameIn(lang: Lang, { unit, addedUnit }: { unit: Unit; addedUnit: Bilingual | null }): string {
  return (addedUnit ?? units[unit])[lang];
}

export const orderTypes = ['retail', 'wholesale'] as const;

export function isWholesale({ minQuantity, quantityStep }: Pick<Buyable, 'minQuantity' | 'quantityStep'>): boolean {
  return minQuantity > quantityStep;
}

export const productSorts = ['popular', 'newest', 'priceAsc', 'priceDesc', 'rating'] as const;
export type ProductSort = (typeof productSorts)[number];

/** With this many decimals, a discount can take any list price to any sale price, to the piastre. */
export const DISCOUNT_DECIMALS = 8;
const WHOLE = 100n * 10n ** BigInt(DISCOUNT_DECIMALS);

/** The price of one unit, in piastres. It is rounded half up. */
export function discounted(listPrice: number, percent: number): number {
  const kept = WHOLE - BigInt(Math.round(percent * 10 ** DISCOUNT_DECIMALS));
  return Number((BigInt(listPrice) * kept + WHOLE / 2n) / WHOLE);
}

/** The shortest percentage that takes the list price to exactly this price. */
export function discountBetween(listPrice: number, price: number): number {
  const exact = (1 - price / listPrice) * 100;
  const roundings = Array.from({ length: DISCOUNT_DECIMALS + 1 }, (_, decimals) => Number(exact.toFixed(decimals)));
  return roundings.find((percent) => discounted(listPrice, percent) === price) ?? exact;
}

export interface Buyable {
  isListed: boolean;
  availableQuantity: number;
  quantityStep: number;
  minQuantity: number;
}

/** The largest quantity of the product that a cart can hold now. Zero when it cannot be bought at all. */
export function mostOf({ isListed, availableQuantity, quantityStep, minQuantity }: Buyable): number {
  if (!isListed || availableQuantity < minQuantity) return 0;
  return roundDownToStep(Math.min(availableQuantity, limits.lineQuantity), quantityStep);
}

export function rangeOf(product: Buyable): QuantityRange {
  return { step: product.quantityStep, least: product.minQuantity, most: mostOf(product) };
}

/** The quantity rounded up to one that is sold, as far as the stock allows. Zero when none can be bought. */
export function fitQuantity(product: Buyable, quantity: number): number {
  return Math.min(Math.max(roundUpToStep(quantity, product.quantityStep), product.minQuantity), mostOf(product));
}

export const cartTexts = {
  'cart.unavailable': { ar: 'المنتج «{name}» غير متوفر حاليًا.', en: 'The product "{name}" is not available.' },
  'cart.notEnoughStock': {
    ar: 'الكمية المطلوبة من «{name}» غير متوفرة. المتاح {available} بس.',
    en: 'That quantity of "{name}" is not available. The most that you can have is {available}.',
  },
  'cart.belowMinimum': {
    ar: '«{name}» بيتباع جملة، وأقل كمية {minimum}.',
    en: '"{name}" is sold wholesale, from a quantity of {minimum}.',
  },
  'cart.offStep': {
    ar: '«{name}» بقى بيتباع بمضاعفات {step}. غيّر الكمية.',
    en: '"{name}" is now sold in multiples of {step}. Change the quantity.',
  },
  'cart.full': {
    ar: `مفيش مكان لـ«{name}»: السلة بتشيل ${limits.cartLines} صنف.`,
    en: `There is no room for "{name}": a cart holds ${limits.cartLines} products.`,
  },
} satisfies Partial<Record<RefusalCode, Bilingual>>;

export type CartObstacle = keyof typeof cartTexts;

export function obstacleToBuying(product: Buyable, quantity: number): CartObstacle | null {
  const most = mostOf(product);
  if (most === 0) return 'cart.unavailable';
  if (quantity > most) return 'cart.notEnoughStock';
  if (!isOnStep(quantity, product.quantityStep)) return 'cart.offStep';
  return quantity < product.minQuantity ? 'cart.belowMinimum' : null;
}

/** A line that the stock no longer covers can still be made smaller, a step at a time. */
export function obstacleToChanging(product: Buyable, quantity: number, old: number): CartObstacle | null {
  const isSmaller = quantity < old && quantity >= product.minQuantity && isOnStep(quantity, product.quantityStep);
  return isSmaller ? null : obstacleToBuying(product, quantity);
}

/** What fills the gaps in `cartTexts`. */
export function cartValues(product: Buyable & { name: string }) {
  return { name: product.name, available: mostOf(product), minimum: product.minQuantity, step: product.quantityStep };
}
