import { useApi } from '../../../platform/queries.ts';
import { productCall } from '../calls.ts';

/** While another variant of the product on screen loads, that product stays, as placeholder data. */
export function useShownProduct(id: string) {
  return useApi(...productCall(id), {
    placeholderData: (shown) => (shown?.variants.some((variant) => String(variant.id) === id) ? shown : undefined),
  });
}
