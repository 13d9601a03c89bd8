import type { ShopProduct } from '../../../../contract/api/catalog/catalog.ts';
import type { Family, Option, Variant } from '../../../../contract/api/catalog/variants.ts';

/** A family with one listed product offers no choice, so that product is shown as any other. */
export function familyToChooseFrom({ family, variants }: ShopProduct): Family | null {
  return variants.length > 1 ? family : null;
}

/** Circles tell colours apart only if one at most lacks a swatch, as a shade that is tinted to order does. */
export function hasSwatches({ values }: Option): boolean {
  const plain = values.filter(({ swatch }) => !swatch).length;
  return plain <= 1 && plain < values.length;
}

/**
 * Where choosing a value leads: to the variant that has it and keeps most of the other choices, and of those to one that
 * is in stock. `alsoChanged` lists the other values that would change, since not every combination exists.
 */
export function variantWith(variants: Variant[], chosen: Variant, option: string, value: string) {
  const candidates = variants
    .filter(({ options }) => options[option] === value)
    .map((variant) => ({
      variant,
      alsoChanged: Object.entries(variant.options)
        .filter(([name, other]) => name !== option && other !== chosen.options[name])
        .map(([, other]) => other),
    }));
  return candidates.toSorted(
    (one, other) =>
      one.alsoChanged.length - other.alsoChanged.length ||
      Number(other.variant.isAvailable) - Number(one.variant.isAvailable),
  )[0];
}

/** What a family's card speaks for: the variants that can be bought or, if none can, all of them. */
function onOffer(variants: Variant[]): Variant[] {
  const available = variants.filter(({ isAvailable }) => isAvailable);
  return available.length > 0 ? available : variants;
}

/** `isUpTo` is false when they all have the same discount. */
export function bestDiscount(variants: Variant[]) {
  const discounts = onOffer(variants).map((variant) => variant.discount);
  const discount = Math.max(...discounts);
  return { discount, isUpTo: discounts.some((other) => other < discount) };
}

/** `isLowest` is false when they all cost the same. */
export function startingPrice(variants: Variant[]) {
  const offered = onOffer(variants);
  const price = Math.min(...offered.map((variant) => variant.price));
  return { price, isLowest: offered.some((variant) => variant.price > price) };
}
