// The cart of a user who cannot buy yet, kept on the device. Its key and its items' shape are fixed by the spec.
import type { WantedLine } from '../../../contract/api/cart/cart.ts';
import { readStored, store } from '../../platform/storage/storage.ts';
import { createSignal } from '../../ui/signal.ts';

const KEY = 'taamol_cart';

export interface GuestItem {
  id: number;
  name: string;
  costPrice: number;
  coverImage: string[];
  quantity: number;
  isInCart: true;
  /** Ours, beside the spec's fields. */
  note?: string | null;
}

const items = createSignal(readFromStorage());

/** Skips malformed items, so that a damaged cart breaks no page. */
function readFromStorage(): GuestItem[] {
  const stored = readStored<unknown>(KEY);
  return (Array.isArray(stored) ? (stored as (GuestItem | null)[]) : []).flatMap((item) => {
    const [id, quantity] = [Number(item?.id), Number(item?.quantity)];
    const isSound = item && Number.isInteger(id) && id > 0 && Number.isFinite(quantity) && quantity > 0;
    if (!isSound) return [];
    const note = typeof item.note === 'string' ? item.note : undefined;
    return { ...item, id, quantity, note, name: typeof item.name === 'string' ? item.name : '' };
  });
}

addEventListener('storage', () => items.set(readFromStorage()));

export const { get: readGuestCart, useValue: useGuestCart } = items;

export function saveGuestCart(next: GuestItem[]): void {
  if (next.length > 0) store(KEY, next);
  else localStorage.removeItem(KEY);
  items.set(next);
}

export function asWanted(cart: GuestItem[]): WantedLine[] {
  return cart.map(({ id, quantity, note }) => ({ productId: id, quantity, note }));
}
