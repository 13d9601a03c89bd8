import type { Lang } from '../../../contract/lang.ts';
import { setLang } from '../../i18n/language.ts';
import { api } from '../../platform/api.ts';
import { wipeDevice } from '../../platform/device.ts';
import { readLogin } from '../../platform/login.ts';
import { queryClient, useApi } from '../../platform/queries.ts';

const LOGOUT_PATIENCE_MS = 4000;

export function useProfile() {
  return useApi('GET /api/Account/profile', {});
}

/** Leaves nothing on the device, even when the server cannot be told. */
export async function logOut(): Promise<void> {
  const patience = new Promise((resolve) => setTimeout(resolve, LOGOUT_PATIENCE_MS));
  await Promise.race([api('POST /api/Account/logout', {}).catch(() => undefined), patience]);
  await wipeDevice();
  location.replace('/init');
}

export async function switchLanguage(lang: Lang): Promise<void> {
  await setLang(lang);
  // The server writes names and notifications in the reader's language, and mail in the one that it has on record.
  void queryClient.invalidateQueries();
  if (readLogin()) await api('PUT /api/Account/profile', { body: { lang } }).catch(() => undefined);
}
