import { paths } from '../../contract/rules/paths.ts';
import type { Call } from '../platform/endpoints.ts';
import { readLogin } from '../platform/login.ts';
import { prefetch } from '../platform/queries.ts';
import { loadConsolePage } from './AppRoutes.tsx';
import { lazyPage } from './lazy-page.tsx';
import { findPage, type FoundPage } from './pages/find-page.ts';
import { everyPagesCalls, sitePages } from './pages/page-list.ts';

/** How long the first page waits for its code, and then its data, to avoid drawing a skeleton and then jumping. */
const LONGEST_WAIT_MS = { code: 3000, data: 500 };
/** How long the pointer must stay on a link. A scrolling finger or a passing mouse has left it by then. */
const INTENT_MS = 80;

const prefetchAll = (calls: Call[]) => Promise.all(calls.map(prefetch));

const within = (milliseconds: number, work: Promise<unknown>) =>
  new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    work.then(resolve, resolve);
  });

async function loadCodeOf({ code }: FoundPage, { pathname }: { pathname: string }): Promise<void> {
  const isInConsole = readLogin()?.role === 'Admin' && pathname.startsWith(paths.admin.home);
  await Promise.all([code && lazyPage(code).loadAhead(), isInConsole && loadConsolePage(pathname)]);
}

/** Fetches the first page's code and data. It never fails: the page itself says what could not be loaded. */
export async function prepareFirstPage(): Promise<void> {
  const page = findPage(sitePages, location, readLogin());
  const data = prefetchAll([...everyPagesCalls, ...page.calls]);
  await within(LONGEST_WAIT_MS.code, loadCodeOf(page, location));
  await within(LONGEST_WAIT_MS.data, data);
}

/** Starts fetching a link's page while the user is still pressing the link or pointing at it. */
export function prefetchOnIntent(): void {
  let timer: number | undefined;
  function consider({ target, type }: Event): void {
    clearTimeout(timer);
    const link = type !== 'pointercancel' && target instanceof Element && target.closest('a');
    if (!link || link.origin !== location.origin || link.pathname === location.pathname) return;
    timer = setTimeout(() => {
      if (!navigator.onLine) return;
      const page = findPage(sitePages, link, readLogin());
      // Some browsers never retry a module that failed, so the link then bypasses the router and loads its page afresh.
      loadCodeOf(page, link).catch(() => link.addEventListener('click', (click) => click.stopPropagation()));
      void prefetchAll(page.calls);
    }, INTENT_MS);
  }
  for (const type of ['pointerover', 'focusin', 'pointercancel']) addEventListener(type, consider, { passive: true });
}
