// From a room, or a whole home, and the shop's products to what to buy.
import { fitQuantity, mostOf } from '../shop/product-rules.ts';
import type { CompanionRole, Facts, ProductRole } from './facts.ts';
import { type Fraction, shown } from './fraction.ts';
import { type Home, homeFlatArea, homePaintedArea, homeWallArea } from './home.ts';
import { cheapestMix, cheapestOf, costOf, type Packed, type Purchase, quantityHolding } from './packs.ts';
import { coverageOf, paintedArea, type PaintJob, paintLitres, puttyKg, sealerLitres } from './paint.ts';
import type { Rates } from './rates.ts';
import { flatArea, type Room, type Step, type Worked } from './room.ts';
import { adhesiveKg, groutKg, type Layout, type Surface, tiledArea, tilesArea } from './tiles.ts';

type Material = Packed & Omit<Facts, 'contents'> & { role: ProductRole };

interface Shelf<Product> {
  product: Product;
  otherSizes: Product[];
  companions: Product[];
  rates: Rates;
}

/** Its `quantity` is what can be bought: more than `needed` under a minimum, and less when the stock is short. */
export interface Need<Product> extends Purchase<Product> {
  /** In litres, kilograms or square metres. */
  amount: number;
  /** The whole packs that hold the amount, in the product's unit. */
  needed: number;
}

export interface Estimate<Product> {
  area: number;
  steps: Step[];
  main: Need<Product>;
  /** Other sizes, if they cost less, or are in stock where the chosen size is short. */
  mix: Purchase<Product>[] | undefined;
  companions: Need<Product>[];
}

interface Tiling {
  surface: Surface;
  layout: Layout;
}

/** This and the next three give undefined if the doors and windows leave no wall. */
export function estimatePaint<Product extends Material>(job: PaintJob, shelf: Shelf<Product>) {
  const area = paintedArea(job, shelf.rates);
  return area && paintFor(area, flatArea('floor', job), job.coats, shelf);
}

export function estimateHomePaint<Product extends Material>(
  home: Home,
  { coats, hasCeiling }: Omit<PaintJob, keyof Room>,
  shelf: Shelf<Product>,
) {
  const area = homePaintedArea(home, hasCeiling, shelf.rates);
  return area && paintFor(area, homeFlatArea('floor', home), coats, shelf);
}

export function estimateTiles<Product extends Material>(job: Room & Tiling, shelf: Shelf<Product>) {
  const area = tiledArea(job, job.surface, shelf.rates);
  return area && tilesFor(area, job, shelf);
}

export function estimateHomeTiles<Product extends Material>(home: Home, job: Tiling, shelf: Shelf<Product>) {
  const area = job.surface === 'floor' ? homeFlatArea('floor', home) : homeWallArea(home, shelf.rates);
  return area && tilesFor(area, job, shelf);
}

function paintFor<Product extends Material>(area: Worked, floor: Worked, coats: number, shelf: Shelf<Product>) {
  const { product, rates } = shelf;
  // The litres are worked out at this product's rate, so they would be too few of a tin that covers less.
  const otherSizes = shelf.otherSizes.filter((size) => coverageOf(size, rates) >= coverageOf(product, rates));
  return estimate(
    area,
    paintLitres(area, coats, product, rates),
    { ...shelf, otherSizes },
    {
      sealer: (sealer) => sealerLitres(area.amount, sealer, rates),
      putty: (putty) => puttyKg(area.amount, putty, rates),
      floorSheet: () => floor.amount,
    },
  );
}

function tilesFor<Product extends Material>(area: Worked, { surface, layout }: Tiling, shelf: Shelf<Product>) {
  const { product, rates } = shelf;
  return estimate(area, tilesArea(area, layout, rates), shelf, {
    adhesive: (adhesive) => adhesiveKg(area.amount, { ...product, surface }, adhesive, rates),
    grout: (grout) => groutKg(area.amount, product, grout, rates),
  });
}

function estimate<Product extends Material>(
  area: Worked,
  { amount, steps }: Worked,
  shelf: Shelf<Product>,
  companionAmounts: Partial<Record<CompanionRole, (companion: Product) => Fraction>>,
): Estimate<Product> {
  const main = needOf(amount, shelf.product);
  const companions = Object.entries(companionAmounts).flatMap(([role, amountOf]) => {
    const candidates = shelf.companions.filter((companion) => companion.role === role);
    const chosen = cheapestOf(candidates, amountOf);
    return chosen ? needOf(amountOf(chosen), chosen) : [];
  });
  return { area: shown(area.amount), steps, main, mix: betterMix(amount, main, shelf.otherSizes), companions };
}

function needOf<Product extends Packed>(amount: Fraction, product: Product): Need<Product> {
  const needed = quantityHolding(amount, product);
  return { product, amount: shown(amount), needed, quantity: fitQuantity(product, needed) };
}

function betterMix<Product extends Packed>(amount: Fraction, main: Need<Product>, otherSizes: Product[]) {
  const mix = cheapestMix(amount, [main.product, ...otherSizes]);
  const isShort = main.needed > mostOf(main.product);
  return mix && (isShort || costOf(...mix) < costOf(main)) ? mix : undefined;
}
