import type { Envelope } from '../../contract/refusals.ts';
import { useCommonTexts } from '../i18n/common.ts';

/** Words for a failure: the server's own if it gave any, or that the phone is offline, or else the default given. */
export function useExplain(): (error: unknown, otherwise: string) => string {
  const t = useCommonTexts();
  return (error, otherwise) =>
    (error as { refusal?: Envelope }).refusal?.message ?? (navigator.onLine ? otherwise : t('offline'));
}
