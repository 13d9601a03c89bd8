import { Suspense, useEffect, useEffectEvent } from 'react';
import { Outlet, useLocation, useNavigationType } from 'react-router';
import { DemoBanner } from '../../features/demo/DemoBanner.tsx';
import { useShellTexts } from '../../i18n/shell.ts';
import { buttonStyle } from '../../ui/Button.tsx';
import { LoadingOverlay } from '../../ui/States.tsx';
import { ErrorBoundary } from './ErrorBoundary.tsx';

export function Root() {
  const t = useShellTexts();
  const { pathname } = useLocation();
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
      <ErrorBoundary resetKey={pathname}>
        <Suspense fallback={<LoadingOverlay />}>
          <Outlet />
        </Suspense>
      </ErrorBoundary>
    </div>
  );
}
