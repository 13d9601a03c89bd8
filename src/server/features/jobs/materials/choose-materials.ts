import type { MaterialsChoice } from '../../../../contract/api/jobs/materials.ts';
import { nameIn } from '../../../../contract/rules/lang.ts';
import { rangeOf } from '../../../../contract/rules/shop/product-rules.ts';
import { roundUpToStep } from '../../../../contract/rules/shop/quantity.ts';
import type { Scope } from '../../../platform/context.ts';
import { badField, Refusal } from '../../../platform/refusal.ts';
import { findProducts } from '../../cart/lines.ts';
import { checkListedStep } from '../../catalog/check-step.ts';
import type { Proposed } from './materials.ts';

/**
 * The customer may take less of a product than the worker proposed, and nothing else. More is allowed only to round it
 * up to a step that has changed since.
 */
export async function chooseMaterials(
  scope: Scope,
  proposed: Proposed[],
  choice: MaterialsChoice,
): Promise<Proposed[]> {
  const { materialProductIds, materialQuantities = [] } = choice;
  const ticked = new Set(materialProductIds);
  const chosen = proposed.filter(({ productId }) => ticked.has(productId));
  if (chosen.length < ticked.size) throw badField('materialProductIds', 'invalid');
  if (materialQuantities.some(({ productId }) => !ticked.has(productId)))
    throw badField('materialQuantities', 'invalid');
  if (chosen.length === 0) return [];

  const products = await findProducts(scope, [...ticked]);
  return chosen.map((line) => {
    const product = products.get(line.productId);
    if (!product) throw deletedSince(scope, line);
    const index = materialQuantities.findLastIndex(({ productId }) => productId === line.productId);
    const quantity = materialQuantities[index]?.quantity;
    if (quantity === undefined) return line;

    const most = roundUpToStep(line.quantity, product.quantityStep);
    if (quantity > most) throw badField('materialQuantities', 'invalid');
    const range = rangeOf(product);
    const field = `materialQuantities.${index}.quantity`;
    checkListedStep(scope.lang, field, quantity, product, { ...range, most: Math.min(most, range.most) });
    return { ...line, quantity };
  });
}

function deletedSince({ lang }: Scope, line: Proposed): Refusal {
  const data = { productId: line.productId, availableQuantity: 0 };
  return new Refusal('cart.unavailable', { values: { name: nameIn(lang, line) }, data });
}
