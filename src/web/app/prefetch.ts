import type { Call } from '../platform/endpoints.ts';
import { readLogin } from '../platform/login.ts';
import { prefetch } from '../platform/queries.ts';
import { loadCodeOf } from './AppRoutes.tsx';
import { everyPagesCalls, needsOf } from './first-needs.ts';

/** How long the first page waits for its data after its code, so that it need not draw a skeleton and then jump. */
const PATIENCE_MS = 500;
/** A finger that is scrolling, or a mouse that is passing, has gone by then. */
const INTENT_MS = 80;

const prefetchAll = (calls: Call[]) => Promise.all(calls.map(prefetch));

/** Never fails: the page itself says what could not be loaded. */
export async function prepareFirstPage(): Promise<void> {
  const data = prefetchAll([...everyPagesCalls, ...needsOf(location, readLogin()).calls]);
  await loadCodeOf(location.pathname).catch(() => undefined);
  await Promise.race([data, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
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
      loadCodeOf(link.pathname).catch(() => undefined);
      void prefetchAll(needsOf(link, readLogin()).calls);
    }, INTENT_MS);
  }
  for (const type of ['pointerover', 'focusin', 'pointercancel']) addEventListener(type, consider, { passive: true });
}
