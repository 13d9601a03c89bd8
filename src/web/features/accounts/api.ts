import { useMutation } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import type { Lang } from '../../../contract/rules/lang.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { useLang } from '../../i18n/language.ts';
import { api } from '../../platform/api.ts';
import { useApi } from '../../platform/queries.ts';
import { wipeDevice } from '../../shared/accounts/device.ts';
import { profileCall } from './calls.ts';

const LOGOUT_PATIENCE_MS = 4000;

export function useProfile() {
  return useApi(...profileCall);
}

/** Leaves nothing on the device, even when the server cannot be told. */
export async function logOut(): Promise<void> {
  const patience = new Promise((resolve) => setTimeout(resolve, LOGOUT_PATIENCE_MS));
  await Promise.race([api('POST /api/Account/logout', {}).catch(() => undefined), patience]);
  await wipeDevice();
  location.replace(paths.chooseRole);
}

/** Mail, pushes and live notifications come in the language on record, so that follows the one that she is using. */
export function useRecordedLanguage(): void {
  const lang = useLang();
  const recorded = useProfile().data?.lang;
  const { mutate } = useMutation({
    mutationFn: (chosen: Lang) => api('PUT /api/Account/profile', { body: { lang: chosen } }),
  });
  const isKnown = recorded !== undefined;
  // Not on each change of the record, or two devices in two languages would fight over it.
  const record = useEffectEvent(() => recorded !== lang && mutate(lang));
  useEffect(() => {
    if (isKnown) record();
  }, [lang, isKnown]);
}
