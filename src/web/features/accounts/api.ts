import { useMutation } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import type { Lang } from '../../../contract/rules/lang.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { useLang } from '../../i18n/language.ts';
import { api } from '../../platform/api.ts';
import { useApi } from '../../platform/queries.ts';
import { wipeDevice } from '../../shared/accounts/device.ts';
import { profileCall } from './calls.ts';

const LOGOUT_TIMEOUT_MS = 4000;

export function useProfile() {
  return useApi(...profileCall);
}

/** Leaves nothing on the device, even when the server cannot be told. */
export async function logOut(): Promise<void> {
  const timeout = new Promise((resolve) => setTimeout(resolve, LOGOUT_TIMEOUT_MS));
  await Promise.race([api('POST /api/Account/logout', {}).catch(() => undefined), timeout]);
  await wipeDevice();
  location.replace(paths.chooseRole);
}

/**
 * Saves the language in use to the profile, since mail, pushes and live notices are written in the profile's language.
 */
export function useRecordedLanguage(): void {
  const lang = useLang();
  const recorded = useProfile().data?.lang;
  const { mutate } = useMutation({
    mutationFn: (chosen: Lang) => api('PUT /api/Account/profile', { body: { lang: chosen } }),
  });
  const isKnown = recorded !== undefined;
  // It does not run when the profile changes, or two devices in two languages would keep overwriting each other.
  const record = useEffectEvent(() => recorded !== lang && mutate(lang));
  useEffect(() => {
    if (isKnown) record();
  }, [lang, isKnown]);
}
