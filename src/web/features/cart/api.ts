import { useMutationState } from '@tanstack/react-query';
import { useIsBuyer } from '../../platform/login.ts';
import { useApi } from '../../platform/queries.ts';
import { useGuestCart } from './guest-cart.ts';

export const CART_CHANGE = ['cart change'];

export interface CartChange {
  productId: number;
  /** Zero removes the product from the cart. */
  quantity: number;
}

/** Quantities by product id. They include changes that the server has not answered yet, until it refuses one. */
export function useQuantities(): Map<number, number> {
  const isBuyer = useIsBuyer();
  const guestCart = useGuestCart();
  const { data: lines = [] } = useApi('GET /api/cart', {}, { enabled: isBuyer });
  const tapped = useMutationState({
    filters: { mutationKey: CART_CHANGE, status: 'pending' },
    select: ({ state }) => state.variables as CartChange,
  });

  if (!isBuyer) return new Map(guestCart.map(({ id, quantity }) => [id, quantity]));
  return new Map([...lines, ...tapped].map(({ productId, quantity }) => [productId, quantity]));
}

export function useCartLine(productId: number): { quantity: number; note?: string | null } | undefined {
  const isBuyer = useIsBuyer();
  const guestCart = useGuestCart();
  const { data: lines } = useApi('GET /api/cart', {}, { enabled: isBuyer });
  return isBuyer ? lines?.find((line) => line.productId === productId) : guestCart.find(({ id }) => id === productId);
}

/** How many different products: metres cannot be added to bags. */
export function useItemCount(): number {
  return [...useQuantities().values()].filter((quantity) => quantity > 0).length;
}
