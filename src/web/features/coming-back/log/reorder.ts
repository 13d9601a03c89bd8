import { useNavigate } from 'react-router';
import type { UsedProduct } from '../../../../contract/api/coming-back/homes.ts';
import type { HomeAddress } from '../../../../contract/api/coming-back/work.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { addQuantities } from '../../../../contract/rules/shop/quantity.ts';
import { useAction } from '../../../platform/actions.ts';
import { api } from '../../../platform/api.ts';
import { forgetAttempt } from '../../../platform/once.ts';
import { addressValuesOf } from '../../../shared/addresses/address-values.ts';
import { CHECKOUT_DRAFT, deliverNextOrderTo } from '../../../shared/shop/checkout-draft.ts';
import { toast } from '../../../ui/toasts.ts';

const NOTICES_SHOWN_MS = 10_000;

/** Makes the cart hold at least these lines, with their notes, and opens it at this address. A second tap adds nothing more. */
export function useReorder(address: HomeAddress) {
  const navigate = useNavigate();
  return useAction((lines: UsedProduct[]) => api('POST /api/cart/add-multiple', { body: { items: toItems(lines) } }), {
    onDone({ items, notices }) {
      forgetAttempt(CHECKOUT_DRAFT);
      deliverNextOrderTo(addressValuesOf(address));
      if (notices.length > 0) toast(notices.map(({ message }) => message).join('\n'), 'warning', NOTICES_SHOWN_MS);
      if (items.length > 0) void navigate(paths.cart);
    },
  });
}

/** A job may have ordered a product twice. The cart joins such lines' notes but not their quantities, so each has the sum. */
function toItems(lines: UsedProduct[]) {
  return lines.map(({ productId, note }) => {
    const quantities = lines.filter((line) => line.productId === productId).map(({ quantity }) => quantity);
    return { productId, note, quantity: addQuantities(...quantities) };
  });
}
