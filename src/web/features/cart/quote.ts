import { keepPreviousData, useIsMutating } from '@tanstack/react-query';
import { useIsBuyer } from '../../platform/login.ts';
import { useApi } from '../../platform/queries.ts';
import { CART_CHANGE } from './api.ts';
import { asWanted, useGuestCart } from './guest-cart.ts';

/** The cart as the server prices it. While `isCurrent` is false, the figures are from before the latest change. */
export function useQuote(state: string | undefined) {
  const isBuyer = useIsBuyer();
  const items = asWanted(useGuestCart());
  const shared = { placeholderData: keepPreviousData, staleTime: 0 };
  const own = useApi('GET /api/cart/quote', { query: { state } }, { ...shared, enabled: isBuyer });
  const guest = useApi('POST /api/cart/quote', { body: { items } }, { ...shared, enabled: !isBuyer });
  const isChanging = useIsMutating({ mutationKey: CART_CHANGE }) > 0;

  const query = isBuyer ? own : guest;
  return { query, isCurrent: !isChanging && !query.isPlaceholderData };
}
