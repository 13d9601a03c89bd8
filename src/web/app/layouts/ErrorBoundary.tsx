import { RotateCw } from 'lucide-react';
import { Component, type ReactNode, useEffect } from 'react';
import { paths } from '../../../contract/rules/paths.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { reloadIfReachable } from '../../platform/later.tsx';
import { whenReachable } from '../../platform/reachable.ts';
import { useShellTexts } from '../../shared/site/shell-texts.ts';
import toolbox from '../../ui/art/product-box.svg';
import { Button, buttonStyle } from '../../ui/Button.tsx';
import { Arch } from '../../ui/pictures/Arch.tsx';

/** The error for a module that failed to download: first as Chrome and Firefox word it, then as Safari does. */
const LOST_MODULE = /dynamically imported module|module script failed/;

interface Props {
  /** The error clears when this changes. */
  resetKey: string;
  children: ReactNode;
}

interface State {
  resetKey: string;
  /** `lost`: a page's code did not arrive. `crashed`: the app threw an error. */
  failure?: 'lost' | 'crashed';
}

export class ErrorBoundary extends Component<Props, State> {
  override state: State = { resetKey: this.props.resetKey };

  static getDerivedStateFromError(error: unknown) {
    return { failure: LOST_MODULE.test(String(error)) ? 'lost' : 'crashed' };
  }

  static getDerivedStateFromProps({ resetKey }: Props, state: State) {
    return resetKey === state.resetKey ? null : { resetKey, failure: undefined };
  }

  override render() {
    const { failure } = this.state;
    return failure ? <ErrorPage isLost={failure === 'lost'} /> : this.props.children;
  }
}

/** Both buttons reload the whole app, which clears whatever went wrong. */
function ErrorPage({ isLost }: { isLost: boolean }) {
  const t = useShellTexts();
  const common = useCommonTexts();
  const lost = common(navigator.onLine ? 'dropped' : 'offline');

  useEffect(() => {
    if (!isLost) return undefined;
    let isShown = true;
    const reload = () => isShown && location.reload();
    addEventListener('online', reload);
    void whenReachable().then(reload);
    return () => {
      isShown = false;
      removeEventListener('online', reload);
    };
  }, [isLost]);

  return (
    <div role="alert" className="m-auto flex max-w-sm flex-col items-center gap-3 px-4 py-16 text-center">
      <Arch picture={toolbox} className="h-32 w-28" />
      <h1 className="text-2xl">{isLost ? lost : t('crashTitle')}</h1>
      <p className="text-muted">{t(isLost ? 'offlineAdvice' : 'crashAdvice')}</p>
      {navigator.onLine && (
        <>
          <Button icon={RotateCw} onClick={() => void reloadIfReachable()} className="w-full">
            {t('reload')}
          </Button>
          <a href={paths.home} className={buttonStyle('tint', 'w-full')}>
            {t('goHome')}
          </a>
        </>
      )}
    </div>
  );
}
