import type { ComponentType } from 'react';
import { useCommonTexts } from '../../i18n/common.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Skeleton } from '../../ui/States.tsx';
import { fetcherOf, isSettled, type Load, LostCode } from '../later.tsx';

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
      <Dialog title={t(hasFailed ? 'dropped' : 'loading')} onClose={props.onClose}>
        {hasFailed ? <LostCode /> : <Skeleton count={2} />}
      </Dialog>
    );
  };
}
