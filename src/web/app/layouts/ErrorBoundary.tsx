import { RotateCw } from 'lucide-react';
import { Component, type ReactNode } from 'react';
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

/** Most often, a route's code did not arrive. Both ways out load the app afresh. */
function ErrorPage() {
  const t = useShellTexts();
  const common = useCommonTexts();
  return (
    <main id="content" className="m-auto flex max-w-sm flex-col items-center gap-3 p-4 text-center">
      <Arch picture={toolbox} className="h-32 w-28" />
      <h1 className="text-2xl">{t('crashTitle')}</h1>
      <p className="text-muted">{navigator.onLine ? t('crashAdvice') : common('offline')}</p>
      <Button icon={RotateCw} onClick={() => location.reload()} className="w-full">
        {t('reload')}
      </Button>
      <a href="/" className={buttonStyle('tint', 'w-full')}>
        {t('goHome')}
      </a>
    </main>
  );
}
