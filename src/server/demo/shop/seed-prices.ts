// The demo's brands, barcodes, costs, quantity prices and timed sales. The brands are made up.
import type { ProductChange } from '../../../contract/api/catalog/admin.ts';
import { addDays, cairoDay, startOfDay } from '../../../contract/rules/cairo-time.ts';
import { updateProduct } from '../../features/catalog/save-product.ts';
import type { Actor, Tx } from '../../platform/context.ts';

/** Each brand's products, by their drawings. */
const brands = {
  صقر: ['drill', 'corded-drill', 'angle-grinder', 'jigsaw', 'drill-bits', 'toolbox', 'wrench'],
  الوادي: ['rotary-hammer', 'circular-saw', 'hammer', 'pliers', 'tape-measure'],
  نبع: ['mixer-tap', 'angle-valve', 'tap', 'shower', 'pipes'],
  قنديل: ['led-bulb', 'socket', 'breaker', 'extension-lead'],
  حصن: ['door-lock', 'padlock', 'hinge'],
};

const tiers = (...pairs: [minQuantity: number, price: number][]) =>
  pairs.map(([minQuantity, price]) => ({ minQuantity, price }));

export async function priceShop(tx: Tx, admin: Actor, idOf: (art: string) => number): Promise<void> {
  const midnightIn = (days: number) => startOfDay(addDays(cairoDay(tx.now), days)).toISOString();
  // A barcode that starts with 2 is a shop's own, so these belong to no real product.
  const details: Record<string, ProductChange> = {
    drill: { barcode: '2000000001012', purchaseCost: 1380 },
    'angle-grinder': { barcode: '2000000001043', purchaseCost: 900, saleEndsAt: midnightIn(7) },
    jigsaw: { purchaseCost: 1150, discount: 15, saleStartsAt: midnightIn(14), saleEndsAt: midnightIn(21) },
    pipes: { purchaseCost: 150, quantityPrices: tiers([10, 180], [50, 170]) },
    hinge: { purchaseCost: 32, quantityPrices: tiers([12, 45], [48, 40]) },
    'led-bulb': {
      barcode: '2000000004013',
      purchaseCost: 33,
      saleEndsAt: midnightIn(10),
      quantityPrices: tiers([10, 42], [50, 39]),
    },
  };

  for (const [brand, drawings] of Object.entries(brands)) {
    for (const art of drawings) await updateProduct(tx, admin, idOf(art), { brand, ...details[art] });
  }
}
