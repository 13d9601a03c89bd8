import type { ComponentType } from 'react';
import { useCommonTexts } from '../i18n/common.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { LoadFailure, Skeleton } from '../ui/States.tsx';
import { ApiError } from './api.ts';
import { fetcherOf, isSettled, type Load } from './later.tsx';

/** A sheet that is fetched once its page has settled, so that it is there before she taps. */
export function laterSheet<Props extends { onClose: () => void }>(load: Load<Props>): ComponentType<Props> {
  const { ask, useFetched } = fetcherOf(load);
  if (isSettled.get()) ask();
  else isSettled.subscribe(ask);

  return function LaterSheet(props) {
    const t = useCommonTexts();
    const { Loaded, hasFailed } = useFetched();
    if (Loaded) return <Loaded {...props} />;
    return (
      <Dialog title={t('loading')} onClose={props.onClose}>
        {/* Some browsers never ask twice for a module that failed. */}
        {hasFailed ? <LoadFailure error={new ApiError()} onRetry={() => location.reload()} /> : <Skeleton count={2} />}
      </Dialog>
    );
  };
}
