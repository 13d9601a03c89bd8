import type { Envelope } from '../../contract/rules/refusals.ts';
import { useCommonTexts } from '../i18n/common.ts';

/** The message for a failure: the server's if it sent one, or else the given default and the state of the network. */
export function useExplain(): (error: unknown, otherwise: string) => string {
  const t = useCommonTexts();
  return (error, otherwise) => {
    const { refusal, isDropped } = error as { refusal?: Envelope; isDropped?: boolean };
    if (refusal) return refusal.message;
    if (!navigator.onLine) return t('offline');
    return isDropped ? `${t('dropped')} ${otherwise}` : otherwise;
  };
}
