import { RotateCw } from 'lucide-react';
import { Component, type ReactNode, useEffect } from 'react';
import { useCommonTexts } from '../../i18n/common.ts';
import { useShellTexts } from '../../i18n/shell.ts';
import toolbox from '../../ui/art/product-box.svg';
import { Arch } from '../../ui/Art.tsx';
import { Button, buttonStyle } from '../../ui/Button.tsx';

interface Props {
  /** The error clears when this changes. */
  resetKey: string;
  children: ReactNode;
}

interface State {
  resetKey: string;
  hasFailed: boolean;
}

export class ErrorBoundary extends Component<Props, State> {
  override state = { resetKey: this.props.resetKey, hasFailed: false };

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  static getDerivedStateFromProps({ resetKey }: Props, state: State) {
    return resetKey === state.resetKey ? null : { resetKey, hasFailed: false };
  }

  override render() {
    return this.state.hasFailed ? <ErrorPage /> : this.props.children;
  }
}

/** Most often, a route's code did not arrive. Every way out loads the app afresh. */
function ErrorPage() {
  const t = useShellTexts();
  const common = useCommonTexts();
  const isOffline = !navigator.onLine;

  useEffect(() => {
    const reload = () => location.reload();
    addEventListener('online', reload);
    return () => removeEventListener('online', reload);
  }, []);

  return (
    <div role="alert" className="m-auto flex max-w-sm flex-col items-center gap-3 px-4 py-16 text-center">
      <Arch picture={toolbox} className="h-32 w-28" />
      <h1 className="text-2xl">{isOffline ? common('offline') : t('crashTitle')}</h1>
      <p className="text-muted">{t(isOffline ? 'offlineAdvice' : 'crashAdvice')}</p>
      {!isOffline && (
        <>
          <Button icon={RotateCw} onClick={() => location.reload()} className="w-full">
            {t('reload')}
          </Button>
          <a href="/" className={buttonStyle('tint', 'w-full')}>
            {t('goHome')}
          </a>
        </>
      )}
    </div>
  );
}
