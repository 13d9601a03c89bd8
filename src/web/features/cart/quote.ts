import { keepPreviousData, useIsMutating, useMutationState } from '@tanstack/react-query';
import { useIsBuyer } from '../../platform/login.ts';
import { useApi } from '../../platform/queries.ts';
import type { ChosenTerms } from '../../shared/shop/chosen-terms.ts';
import { CART_CHANGE } from './api.ts';
import { asWanted, useGuestCart } from './guest-cart.ts';

/** The cart as the server prices it. While `isCurrent` is false, the figures are from before the latest change. */
export function useQuote(terms: ChosenTerms) {
  const isBuyer = useIsBuyer();
  const items = asWanted(useGuestCart());
  const shared = { placeholderData: keepPreviousData, staleTime: 0 };
  const own = useApi('GET /api/cart/quote', { query: terms }, { ...shared, enabled: isBuyer });
  const guest = useApi('POST /api/cart/quote', { body: { ...terms, items } }, { ...shared, enabled: !isBuyer });
  const isChanging = useIsMutating({ mutationKey: CART_CHANGE }) > 0;
  const writes = useMutationState({ select: (mutation) => mutation.state.status });

  const query = isBuyer ? own : guest;
  const isCurrent = !isChanging && !query.isPlaceholderData;
  // A buyer still has a guest's cart only while its merge is under way, or has failed.
  const isMerging = isBuyer && items.length > 0;
  return {
    query,
    isCurrent,
    isSettled: isCurrent && !isMerging && writes.every((status) => status !== 'pending') && !query.isFetching,
    hasMergeFailed: isMerging && writes.includes('error'),
  };
}
