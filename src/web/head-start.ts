// The build bundles this script into index.html. It asks for the first page's code, data and picture while the app's own
// code is still on its way. It leaves out the console's pages, to keep index.html within one round trip.
import type { Login } from '../contract/api/accounts/accounts.ts';
import type { Envelope } from '../contract/rules/refusals.ts';
import { findPage } from './app/pages/find-page.ts';
import type { ReplyTo } from './app/pages/page.ts';
import { everyPagesCalls, sitePages } from './app/pages/page-list.ts';
import { apiUrl, withFullAddresses } from './platform/addresses.ts';
import { addressOf, clockLagOf, type Values } from './platform/early-answers.ts';
import type { Call, Reply, Route } from './platform/endpoints.ts';
import { whenReachable } from './platform/reachable.ts';
import { readStored } from './platform/storage/storage.ts';
import { holdServedText } from './served-text.ts';

/** The names of the pages' built files. */
declare const BUILT_FILES: string[];

const TIMEOUT_MS = 30_000;

const stored = readStored<Login>('userData');
const login = stored?.token ? stored : undefined;
const lang = localStorage.getItem('lang') === 'en' ? 'en' : 'ar';
const headers = { 'accept-language': lang, ...(login && { authorization: `Bearer ${login.token}` }) };

holdServedText(!login && lang === 'ar');

function send([route, input, kind]: Call) {
  const { params, query } = input as Partial<Record<'params' | 'query', Values>>;
  const address = addressOf(route.replace('GET ', ''), params, { ...query, page: kind && 1 });
  const body = fetch(apiUrl + address, { headers, signal: AbortSignal.timeout(TIMEOUT_MS) })
    // The body is read now: by the time that a slow app wants it, the call could have timed out.
    .then((response) => {
      window.earlyClockLag = clockLagOf(response);
      return response.text();
    })
    .catch(() => undefined);
  return { route, address, body };
}

function preload(link: Partial<HTMLLinkElement>): void {
  document.head.append(Object.assign(document.createElement('link'), link));
}

const page = findPage(sitePages, location, login);

const sent = [...page.calls, ...everyPagesCalls].map(send);
window.earlyAnswers = new Map(sent.map(({ address, body }) => [address, body]));

// In this script, the build has replaced each page's `import()` with the indexes of its files in BUILT_FILES.
const fileIndexes = (page.code?.() ?? []) as number[];
for (const index of fileIndexes) preload({ rel: 'modulepreload', href: `/assets/${BUILT_FILES[index]}.js` });

const replyTo: ReplyTo = async <R extends Route>(route: R) => {
  const body = await sent.find((call) => call.route === route)?.body;
  return body ? withFullAddresses((JSON.parse(body) as Envelope<Reply<R> | null>).data ?? undefined) : undefined;
};
Promise.resolve(page.picture?.(replyTo))
  .then((picture) => picture && preload({ rel: 'preload', as: 'image', fetchPriority: 'high', ...picture }))
  // A proxy's error page is not JSON. The app reports the failure.
  .catch(() => undefined);

// If the app's own script or style sheet fails to load, only this script is there to reload the page.
addEventListener(
  'error',
  ({ target }) => {
    if (target instanceof Element && target.matches('script, [rel=stylesheet]')) {
      void whenReachable().then(() => location.reload());
    }
  },
  true,
);
