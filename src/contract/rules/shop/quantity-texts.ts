import { units } from './product-rules.ts';

const englishPlurals = new Map([
  ...Object.values(units).map(({ en }) => [en, `${en}s`] as const),
  ['box', 'boxes'],
  ['dozen', 'dozen'],
  ['square metre', 'm²'],
]);

/** An Arabic unit, and one that the admin added, has one form for every number. */
export function unitFor(quantity: number, { unitName }: { unitName: string }): string {
  return (quantity !== 1 && englishPlurals.get(unitName)) || unitName;
}

/** "12.5 متر", or "12.5 metres". */
export function formatQuantity(quantity: number, of: { unitName: string }): string {
  return `${quantity} ${unitFor(quantity, of)}`;
}

/** For "3 × 85", where a count of whole units needs no unit, but 12.5 does. */
export function showQuantity(line: { quantity: number; unitName: string; quantityStep: number }): string {
  return line.quantityStep === 1 ? String(line.quantity) : formatQuantity(line.quantity, line);
}
