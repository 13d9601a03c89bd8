// Phones are shared, so what one person leaves on a device must not reach the next.
import { clear } from 'idb-keyval';
import type { Login } from '../../contract/accounts.ts';
import { LANG_KEY } from '../i18n/language.ts';
import { LOGIN_KEY } from './login.ts';
import { readStored, store } from './storage.ts';

const OWNER_KEY = 'taamol_owner';

/** All but the language. The caller then loads a page afresh, which empties memory too. */
export async function wipeDevice(): Promise<void> {
  // Private browsing may have no IndexedDB, and then there is nothing in it.
  await clear().catch(() => undefined);
  for (const key of Object.keys(localStorage)) {
    if (key !== LANG_KEY) localStorage.removeItem(key);
  }
}

/** Takes effect with the next page load. */
export async function handDeviceTo(login: Login): Promise<void> {
  // With no owner, what is there is the guest's own. With another, that person's login ended without a logout.
  if ((readStored(OWNER_KEY) ?? login.userId) !== login.userId) await wipeDevice();
  store(OWNER_KEY, login.userId);
  store(LOGIN_KEY, login);
}
