import { Suspense, useEffect, useEffectEvent, useState } from 'react';
import { Outlet, useLocation, useNavigationType } from 'react-router';
import { paths } from '../../../contract/rules/paths.ts';
import { DemoBanner } from '../../features/demo/DemoBanner.tsx';
import { OfflineNotice } from '../../features/install/OfflineNotice.tsx';
import { hasFirstPageLoaded, later } from '../../platform/later.tsx';
import { useLogin } from '../../platform/login.ts';
import { useShellTexts } from '../../shared/site/shell-texts.ts';
import { useBrand } from '../../shared/site/site.ts';
import { buttonStyle } from '../../ui/Button.tsx';
import { staysInPlace } from '../../ui/in-place.ts';
import { LoadingOverlay } from '../../ui/States.tsx';
import { ErrorBoundary } from './ErrorBoundary.tsx';

const Live = later(async () => (await import('../parts/Live.tsx')).Live);
const Installing = later(async () => (await import('../parts/Installing.tsx')).Installing, { showsFailure: false });

const LOADED_AFTER_MS = 600;
/** The service worker downloads every page's code, so it starts after everything else. */
const IDLE_AFTER_MS = 3000;

export function Root() {
  const t = useShellTexts();
  const location = useLocation();
  const { pathname } = location;
  const login = useLogin();
  const isLoaded = hasFirstPageLoaded.useValue();
  const [isIdle, setIdle] = useState(false);
  useEffect(() => {
    const timers = [
      setTimeout(() => hasFirstPageLoaded.set(true), LOADED_AFTER_MS),
      setTimeout(setIdle, IDLE_AFTER_MS, true),
    ];
    return () => timers.forEach(clearTimeout);
  }, []);
  useLogoAsIcon();
  const isGoingBack = useNavigationType() === 'POP';

  // A new page starts at its top. On going back, the browser restores the scroll position.
  const newPage = useEffectEvent(() => !isGoingBack && !staysInPlace(location.state) && scrollTo(0, 0));
  useEffect(() => void newPage(), [pathname]);

  return (
    <div className="flex min-h-dvh flex-col">
      <a href="#content" className={buttonStyle('primary', 'fixed start-2 -top-20 z-50 focus:top-2 print:hidden')}>
        {t('skipToContent')}
      </a>
      <DemoBanner />
      <OfflineNotice />
      {login && (isLoaded || pathname.startsWith(paths.chats)) && <Live login={login} />}
      {isIdle && <Installing />}
      <ErrorBoundary resetKey={pathname}>
        <Suspense fallback={<LoadingOverlay />}>
          <Outlet />
        </Suspense>
      </ErrorBoundary>
    </div>
  );
}

function useLogoAsIcon(): void {
  const { logo } = useBrand();
  useEffect(() => {
    if (!logo) return undefined;
    const icons = [...document.querySelectorAll<HTMLLinkElement>('link[rel$=icon]')].map((link) => ({
      link,
      own: link.href,
    }));
    for (const { link } of icons) link.href = logo;
    return () => icons.forEach(({ link, own }) => (link.href = own));
  }, [logo]);
}
