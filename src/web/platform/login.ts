import { useSyncExternalStore } from 'react';
import type { Login } from '../../contract/accounts.ts';
import { readStored, store } from './storage.ts';

export const LOGIN_KEY = 'userData';

const listeners = new Set<() => void>();
let login = readFromStorage();

function readFromStorage(): Login | undefined {
  const stored = readStored<Login>(LOGIN_KEY);
  return typeof stored?.token === 'string' ? stored : undefined;
}

function change(next: Login | undefined): void {
  login = next;
  for (const listener of listeners) listener();
}

// Someone logged in or out in another tab: nothing that this one holds may stay on show.
addEventListener('storage', () => {
  if (readFromStorage()?.token !== login?.token) location.reload();
});

export function readLogin(): Login | undefined {
  return login;
}

export function useLogin(): Login | undefined {
  return useSyncExternalStore(subscribe, readLogin);
}

export function isBuyer(person: Login | undefined): boolean {
  return person?.role === 'Customer' || (person?.role === 'Worker' && person.isWorkerApproved);
}

export function useIsBuyer(): boolean {
  return isBuyer(useLogin());
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function setWorkerApproved(isWorkerApproved: boolean): void {
  if (!login || login.isWorkerApproved === isWorkerApproved) return;
  change({ ...login, isWorkerApproved });
  store(LOGIN_KEY, login);
}

/** For a token that the server no longer knows. Drafts stay, in case the same person logs in again. */
export function dropLogin(token: string | undefined): void {
  if (!login || login.token !== token) return;
  localStorage.removeItem(LOGIN_KEY);
  change(undefined);
}

/** Where a guest logs in, to come back to this place afterwards. */
export function loginPathFor(
  { pathname, search }: { pathname: string; search: string },
  role: 'client' | 'worker' = 'client',
  section: 'services' | 'materials' = 'services',
): string {
  return `/auth/${role}/${section}?next=${encodeURIComponent(pathname + search)}`;
}
