import { useMutation } from '@tanstack/react-query';
import type { CartLine } from '../../../contract/api/cart/cart.ts';
import type { Product } from '../../../contract/api/catalog/catalog.ts';
import { fill } from '../../../contract/rules/lang.ts';
import { limits } from '../../../contract/rules/limits.ts';
import { type Buyable, cartTexts, cartValues, obstacleToChanging } from '../../../contract/rules/shop/product-rules.ts';
import { useLang } from '../../i18n/language.ts';
import { api, refusalOf } from '../../platform/api.ts';
import { useIsBuyer } from '../../platform/login.ts';
import { forgetAttempt } from '../../platform/once.ts';
import { queryClient, remember, reread, rereadEvenSettled } from '../../platform/queries.ts';
import { useShopTexts } from '../../shared/shop/texts.ts';
import { useExplain } from '../../ui/explain.ts';
import { toast } from '../../ui/toasts.ts';
import { CART_CHANGE, type CartChange } from './api.ts';
import { type GuestItem, readGuestCart, saveGuestCart } from './guest-cart.ts';

export type CartProduct = Buyable & Pick<Product, 'id' | 'name' | 'unitName' | 'costPrice' | 'coverImage'>;

/** `old` is the quantity that the user saw. If the cart has changed elsewhere, the server refuses. */
async function sendChange({ productId: id, quantity, old }: CartChange & { old: number }): Promise<void> {
  const body = { quantity, seen: { quantity: old } };
  const params = { id };
  const cart = await (quantity === 0
    ? api('DELETE /api/cart/remove/{id}', { params, query: { seenQuantity: old || undefined } })
    : old > 0
      ? api('PUT /api/cart/update/{id}', { params, body })
      : api('POST /api/cart/add', { body: { ...body, productId: id } }));
  await showChangedCart(cart);
}

/** Shows the cart with which the server has answered a change. */
export async function showChangedCart(cart: CartLine[]): Promise<void> {
  // A read that began before this change would put the old cart back.
  await queryClient.cancelQueries({ queryKey: ['GET /api/cart'] });
  remember('GET /api/cart', {}, cart);
  forgetAttempt('checkout');
}

export function isGuestCartFull(): boolean {
  return readGuestCart().length >= limits.cartLines;
}

export function changeGuestCart(product: CartProduct, change: Pick<GuestItem, 'quantity' | 'note'>): void {
  const { id, name, costPrice, coverImage } = product;
  const cart = readGuestCart();
  const isNew = cart.every((item) => item.id !== id);
  const next = isNew ? [...cart, { id, name, costPrice, coverImage, ...change, isInCart: true as const }] : cart;
  saveGuestCart(
    next.map((item) => (item.id === id ? { ...item, ...change } : item)).filter((item) => item.quantity > 0),
  );
}

/** Sets a product's quantity: in the account's cart for a buyer, and otherwise in the guest cart. */
export function useSetQuantity(): (product: CartProduct, quantity: number, old: number) => void {
  const t = useShopTexts();
  const lang = useLang();
  const explain = useExplain();
  const isBuyer = useIsBuyer();

  const { mutate } = useMutation({
    mutationKey: CART_CHANGE,
    // Changes are sent one at a time, so that quick taps arrive in order.
    scope: { id: 'cart' },
    meta: { rereadsItself: true },
    mutationFn: (change: CartChange & { old: number; failed: string }) => sendChange(change),
    onSuccess: () => reread('GET /api/cart/quote'),
    onError(error, { failed }) {
      const refusal = refusalOf(error);
      if (refusal?.code === 'edit.conflict') toast(t('inCartAlready', refusal.data as { quantity: number }), 'warning');
      else toast(explain(error, failed), 'danger');
      // The change may have arrived with only its answer lost, or the stock may have changed.
      rereadEvenSettled();
    },
  });

  return (product, quantity, old) => {
    const isFull = !isBuyer && old === 0 && isGuestCartFull();
    const obstacle = isFull ? 'cart.full' : quantity > 0 && obstacleToChanging(product, quantity, old);
    if (obstacle) toast(fill(cartTexts[obstacle][lang], cartValues(product)), 'danger');
    else if (!isBuyer) changeGuestCart(product, { quantity });
    else
      mutate({
        productId: product.id,
        quantity,
        old,
        failed: t(quantity === 0 ? 'removeFailed' : old ? 'updateFailed' : 'addFailed'),
      });
  };
}
