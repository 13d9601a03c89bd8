import type { ComponentType } from 'react';
import { useCommonTexts } from '../../i18n/common.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Skeleton } from '../../ui/States.tsx';
import { CodeLoadFailure, fetcherOf, hasFirstPageLoaded, type Load } from '../later.tsx';

/** A sheet whose code is fetched once the first page has loaded, so that it is ready before the user taps. */
export function laterSheet<Props extends { onClose: () => void }>(load: Load<Props>): ComponentType<Props> {
  const { ask, useFetched } = fetcherOf(load);
  if (hasFirstPageLoaded.get()) ask();
  else hasFirstPageLoaded.subscribe(ask);

  return function LaterSheet(props) {
    const t = useCommonTexts();
    const { Loaded, hasFailed } = useFetched();
    if (Loaded) return <Loaded {...props} />;
    return (
      <Dialog title={t(hasFailed ? 'dropped' : 'loading')} onClose={props.onClose}>
        {hasFailed ? <CodeLoadFailure /> : <Skeleton count={2} />}
      </Dialog>
    );
  };
}
