import { Suspense } from 'react';
import { Outlet, useLocation } from 'react-router';
import { Skeleton } from '../../ui/States.tsx';
import { ErrorBoundary } from './ErrorBoundary.tsx';

export function Content() {
  const { pathname } = useLocation();
  // Keyed, so that a tap answers with a skeleton at once, instead of leaving the old page up while the new one's code arrives.
  const [, section] = pathname.split('/');
  return (
    <main id="content" className="flex min-w-0 flex-1 flex-col">
      <ErrorBoundary resetKey={pathname}>
        <Suspense
          key={section}
          fallback={<Skeleton className="mx-auto grid min-h-dvh w-full max-w-2xl content-start gap-3 p-4 pt-20" />}
        >
          <Outlet />
        </Suspense>
      </ErrorBoundary>
    </main>
  );
}
