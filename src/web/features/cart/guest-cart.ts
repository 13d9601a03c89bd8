// The cart of whoever cannot buy yet, on her own device. Its key and its items' shape are fixed by the spec.
import { useSyncExternalStore } from 'react';
import { readStored, store } from '../../platform/storage.ts';

const KEY = 'taamol_cart';

export interface GuestItem {
  id: number;
  name: string;
  costPrice: number;
  coverImage: string[];
  quantity: number;
  isInCart: true;
}

const listeners = new Set<() => void>();
let items = readFromStorage();

/** Skips what cannot be an item, so that a damaged cart breaks no page. */
function readFromStorage(): GuestItem[] {
  const stored = readStored<unknown>(KEY);
  return (Array.isArray(stored) ? (stored as (GuestItem | null)[]) : []).flatMap((item) => {
    const [id, quantity] = [Number(item?.id), Number(item?.quantity)];
    const isSound = item && [id, quantity].every((number) => Number.isInteger(number) && number > 0);
    return isSound ? { ...item, id, quantity, name: typeof item.name === 'string' ? item.name : '' } : [];
  });
}

function show(next: GuestItem[]): void {
  items = next;
  for (const listener of listeners) listener();
}

addEventListener('storage', () => show(readFromStorage()));

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function readGuestCart(): GuestItem[] {
  return items;
}

export function useGuestCart(): GuestItem[] {
  return useSyncExternalStore(subscribe, readGuestCart);
}

export function saveGuestCart(next: GuestItem[]): void {
  if (next.length > 0) store(KEY, next);
  else localStorage.removeItem(KEY);
  show(next);
}

export function asWanted(cart: GuestItem[]): { productId: number; quantity: number }[] {
  return cart.map(({ id, quantity }) => ({ productId: id, quantity }));
}
