import type { Call } from '../platform/endpoints.ts';
import { readLogin } from '../platform/login.ts';
import { prefetch } from '../platform/queries.ts';
import { loadCodeOf } from './AppRoutes.tsx';
import { everyPagesCalls, needsOf } from './first-needs.ts';

/** How long the first page waits for its code, and then its data, so that it need not draw a skeleton and jump. */
const PATIENCE_MS = { code: 3000, data: 500 };
/** A finger that is scrolling, or a mouse that is passing, has gone by then. */
const INTENT_MS = 80;

const prefetchAll = (calls: Call[]) => Promise.all(calls.map(prefetch));

const within = (milliseconds: number, work: Promise<unknown>) =>
  new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    work.then(resolve, resolve);
  });

/** Never fails: the page itself says what could not be loaded. */
export async function prepareFirstPage(): Promise<void> {
  const data = prefetchAll([...everyPagesCalls, ...needsOf(location, readLogin()).calls]);
  await within(PATIENCE_MS.code, loadCodeOf(location.pathname));
  await within(PATIENCE_MS.data, data);
}

/** Starts on a link's page while she is still pressing it, or pointing at it. */
export function prefetchOnIntent(): void {
  let timer: number | undefined;
  function consider({ target, type }: Event): void {
    clearTimeout(timer);
    const link = type !== 'pointercancel' && target instanceof Element && target.closest('a');
    if (!link || link.origin !== location.origin || link.pathname === location.pathname) return;
    timer = setTimeout(() => {
      if (!navigator.onLine) return;
      // The browser may never ask for that code again, so the link then loads its page afresh.
      loadCodeOf(link.pathname).catch(() => link.addEventListener('click', (click) => click.stopPropagation()));
      void prefetchAll(needsOf(link, readLogin()).calls);
    }, INTENT_MS);
  }
  for (const type of ['pointerover', 'focusin', 'pointercancel']) addEventListener(type, consider, { passive: true });
}
