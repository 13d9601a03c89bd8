import { Suspense } from 'react';
import { Link, Outlet, useLocation } from 'react-router';
import { paths } from '../../../contract/rules/paths.ts';
import { useShellTexts } from '../../shared/site/shell-texts.ts';
import { buttonStyle } from '../../ui/Button.tsx';
import { Skeleton } from '../../ui/States.tsx';
import { ErrorBoundary } from './ErrorBoundary.tsx';

export function Content() {
  const { pathname } = useLocation();
  // The key makes a tap show a skeleton at once. Without it, the old page would stay until the new one's code arrived.
  const [, section] = pathname.split('/');
  return (
    <main id="content" className="flex min-w-0 flex-1 flex-col">
      <ErrorBoundary resetKey={pathname}>
        <Suspense key={section} fallback={<PageSkeleton />}>
          <Outlet />
        </Suspense>
      </ErrorBoundary>
    </main>
  );
}

function PageSkeleton() {
  const t = useShellTexts();
  return (
    <div className="mx-auto grid min-h-dvh w-full max-w-2xl content-start gap-4 p-4">
      <Link to={paths.home} className={buttonStyle('tint', 'after-a-while')}>
        {t('goHome')}
      </Link>
      <Skeleton />
    </div>
  );
}
