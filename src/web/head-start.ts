// The build puts this in index.html. It asks for the first page's code, data and picture while the app's code is on its way.
import type { Login } from '../contract/api/accounts/accounts.ts';
import type { Product } from '../contract/api/catalog/catalog.ts';
import { everyPagesCalls, needsOf } from './app/first-needs.ts';
import { apiUrl } from './platform/addresses.ts';
import { addressOf, type Values } from './platform/early-answers.ts';
import type { Call } from './platform/endpoints.ts';
import { whenReachable } from './platform/reachable.ts';
import { readStored } from './platform/storage/storage.ts';
import { photoSizes, srcSetOf } from './shared/shop/photo-sources.ts';

declare const BUILT: { files: string[]; pages: Partial<Record<string, number[]>>; hero: string };

const TIMEOUT_MS = 30_000;

const stored = readStored<Login>('userData');
const login = stored?.token ? stored : undefined;
const { page = '', calls } = needsOf(location, login);
const headers = {
  'accept-language': localStorage.getItem('lang') === 'en' ? 'en' : 'ar',
  ...(login && { authorization: `Bearer ${login.token}` }),
};

function preload(link: Partial<HTMLLinkElement>): void {
  document.head.append(Object.assign(document.createElement('link'), link));
}

function preloadPicture(link: Partial<HTMLLinkElement>): void {
  preload({ rel: 'preload', as: 'image', fetchPriority: 'high', ...link });
}

function preloadPhoto(route: Call[0], answer: string): void {
  const { data } = JSON.parse(answer) as { data: (Product & { items?: Product[] }) | null };
  const isList = page === 'Shop' && route === 'GET /api/products';
  const url = (isList ? data?.items?.[0] : route === 'GET /api/products/{id}' ? data : null)?.coverImage[0];
  if (url) preloadPicture({ imageSrcset: srcSetOf(apiUrl + url), imageSizes: photoSizes[isList ? 'card' : 'page'] });
}

function ask([route, input, kind]: Call): [string, Promise<Response | undefined>] {
  const { params, query } = input as Partial<Record<'params' | 'query', Values>>;
  const address = addressOf(route.replace('GET ', ''), params, { ...query, page: kind && 1 });
  const answer = fetch(apiUrl + address, { headers, signal: AbortSignal.timeout(TIMEOUT_MS) })
    // Read now, or an app that came for it late would find it timed out.
    .then((response) => response.text())
    .then((text) => {
      preloadPhoto(route, text);
      return new Response(text);
    });
  return [address, answer.catch(() => undefined)];
}

window.earlyAnswers = new Map([...calls, ...everyPagesCalls].map(ask));

const { files, pages, hero } = BUILT;
for (const index of pages[page] ?? []) preload({ rel: 'modulepreload', href: `/assets/${files[index]}.js` });
if (location.pathname === '/' && !login) preloadPicture({ href: hero });

// Without its own script or style sheet, the app cannot mend itself.
addEventListener(
  'error',
  ({ target }) => {
    if (target instanceof Element && target.matches('script, [rel=stylesheet]')) {
      void whenReachable().then(() => location.reload());
    }
  },
  true,
);
