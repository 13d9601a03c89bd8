import type { Login } from '../../../contract/api/accounts/accounts.ts';
import { api } from '../../platform/api.ts';
import { isBuyer } from '../../platform/login.ts';
import { forgetAttempt } from '../../platform/once.ts';
import { readDraft, saveDraft } from '../../platform/storage/drafts.ts';
import { asWanted, readGuestCart, saveGuestCart } from './guest-cart.ts';

/** The draft that keeps a merge's messages until the buyer has read them, since the page reloads after a login. */
export const NOTICES = 'cart-notices';

export function readNotices(): string[] {
  return readDraft<{ messages: string[] }>(NOTICES).messages ?? [];
}

/** Moves the device's cart into the account's. If that fails, it stays on the device, to be tried again. */
export async function mergeGuestCart(login: Login): Promise<void> {
  const cart = readGuestCart();
  // Saved again because logging in may have wiped the previous user's data, and this cart belongs to the new user.
  saveGuestCart(cart);
  if (cart.length === 0 || !isBuyer(login)) return;

  const { notices } = await api(
    'POST /api/cart/add-multiple',
    { body: { items: asWanted(cart) } },
    { token: login.token },
  );
  saveDraft(NOTICES, { messages: notices.map(({ message }) => message) });
  saveGuestCart([]);
  forgetAttempt('checkout');
}
