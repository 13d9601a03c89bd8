import { units } from './product-rules.ts';

const englishPlurals = new Map([
  ...Object.values(units).map(({ en }) => [en, `${en}s`] as const),
  ['box', 'boxes'],
  ['dozen', 'dozen'],
]);

/** "12.5 متر", or "12.5 metres". An Arabic unit, and one that the admin added, has one form for every number. */
export function formatQuantity(quantity: number, { unitName }: { unitName: string }): string {
  return `${quantity} ${(quantity !== 1 && englishPlurals.get(unitName)) || unitName}`;
}

/** For "3 × 85", where a count of whole units needs no unit, but 12.5 does. */
export function showQuantity(line: { quantity: number; unitName: string; quantityStep: number }): string {
  return line.quantityStep === 1 ? String(line.quantity) : formatQuantity(line.quantity, line);
}
