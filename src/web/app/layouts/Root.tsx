import { type ComponentType, lazy, Suspense, useEffect, useEffectEvent, useState } from 'react';
import { Outlet, useLocation, useNavigationType } from 'react-router';
import { DemoBanner } from '../../features/demo/DemoBanner.tsx';
import { OfflineNotice } from '../../features/install/OfflineNotice.tsx';
import { useShellTexts } from '../../i18n/shell.ts';
import { useLogin } from '../../platform/login.ts';
import { useBrand } from '../../platform/site.ts';
import { buttonStyle } from '../../ui/Button.tsx';
import { LoadingOverlay } from '../../ui/States.tsx';
import { ErrorBoundary } from './ErrorBoundary.tsx';

const RETRY_MS = 5000;

/** For extras: the page does without one until it arrives. */
function lazyExtra<Props>(load: () => Promise<{ default: ComponentType<Props> }>) {
  const persist: typeof load = () =>
    load().catch(() => new Promise((resolve) => setTimeout(resolve, RETRY_MS)).then(persist));
  return lazy(persist);
}

const Live = lazyExtra(() => import('./Live.tsx'));
const UpdatePrompt = lazyExtra(() => import('../../features/install/UpdatePrompt.tsx'));
const DownloadDialog = lazyExtra(() => import('../../features/install/DownloadDialog.tsx'));

/** What she came for gets the network first. */
const EXTRAS_AFTER_MS = 3000;

export function Root() {
  const t = useShellTexts();
  const { pathname } = useLocation();
  const login = useLogin();
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), EXTRAS_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  useLogoAsIcon();
  const isGoingBack = useNavigationType() === 'POP';

  // A new page starts at its top. Going back, the browser restores the place.
  const newPage = useEffectEvent(() => !isGoingBack && scrollTo(0, 0));
  useEffect(() => void newPage(), [pathname]);

  return (
    <div className="flex min-h-dvh flex-col">
      <a href="#content" className={buttonStyle('primary', 'fixed start-2 -top-20 z-50 focus:top-2 print:hidden')}>
        {t('skipToContent')}
      </a>
      <DemoBanner />
      <OfflineNotice />
      <Suspense>{isSettled && <UpdatePrompt />}</Suspense>
      <ErrorBoundary resetKey={pathname}>
        <Suspense fallback={<LoadingOverlay />}>
          <Outlet />
        </Suspense>
      </ErrorBoundary>
      <Suspense>{login && <Live login={login} />}</Suspense>
      <Suspense>{isSettled && pathname === '/' && <DownloadDialog />}</Suspense>
    </div>
  );
}

function useLogoAsIcon(): void {
  const { logo } = useBrand();
  useEffect(() => {
    const icon = document.querySelector<HTMLLinkElement>('link[rel=icon]');
    if (!icon || !logo) return undefined;
    const { href } = icon;
    icon.removeAttribute('type');
    icon.href = logo;
    return () => void (icon.href = href);
  }, [logo]);
}
