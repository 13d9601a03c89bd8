import { useEffect, useEffectEvent, useState } from 'react';
import type { Login } from '../../../contract/api/accounts/accounts.ts';
import { useAction } from '../../platform/actions.ts';
import { dropDraft } from '../../platform/storage/drafts.ts';
import { Alert } from '../../ui/Dialog.tsx';
import { readGuestCart } from './guest-cart.ts';
import { mergeGuestCart, NOTICES, readNotices } from './merge.ts';
import { useCartTexts } from './texts.ts';

/**
 * Shows what changed when the guest cart was merged at login. It also runs the merge if that failed, or if the worker
 * has been approved since.
 */
export function CartSync({ login }: { login: Login }) {
  const t = useCartTexts();
  const [notices, setNotices] = useState(readNotices);
  const merge = useAction(() => mergeGuestCart(login), {
    failed: t('syncFailed'),
    onDone: () => setNotices(readNotices()),
  });

  const mergeLeftovers = useEffectEvent(() => readGuestCart().length > 0 && merge.mutate());
  useEffect(() => {
    const retry = () => void mergeLeftovers();
    retry();
    addEventListener('online', retry);
    return () => removeEventListener('online', retry);
  }, []);

  function dismiss(): void {
    dropDraft(NOTICES);
    setNotices([]);
  }
  return notices.length > 0 && <Alert title={t('changed')} text={notices.join('\n')} onClose={dismiss} />;
}
