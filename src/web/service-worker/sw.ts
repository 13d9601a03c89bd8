// The service worker caches only the app's own files. It never caches an API answer, so it holds no personal data.
import { cleanupOutdatedCaches, createHandlerBoundToURL, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;

interface Push {
  title: string;
  body: string;
  link: string;
  tag: string;
  lang: string;
}

// Every page's code is cached, since after an upgrade the server no longer has the chunks that a cached page names.
precacheAndRoute(self.__WB_MANIFEST);
cleanupOutdatedCaches();
const serversOwn = /^\/(api|hubs|demo\/paymob|healthz|readyz)\b|^[^?]*\.\w+$/i;
registerRoute(new NavigationRoute(createHandlerBoundToURL('index.html'), { denylist: [serversOwn] }));

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', ({ data }: { data?: { type?: string } }) => {
  if (data?.type === 'SKIP_WAITING') void self.skipWaiting();
});

self.addEventListener('push', (event) => {
  if (!event.data) return;
  const { title, body, link, tag, lang } = event.data.json() as Push;
  const options = {
    body,
    tag,
    lang,
    dir: lang === 'ar' ? 'rtl' : 'ltr',
    data: link,
    renotify: true,
    icon: '/icon-192.png',
    badge: '/badge.png',
  } as const;
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data as string));
});

async function open(link: string): Promise<void> {
  const [page] = await self.clients.matchAll({ type: 'window' });
  await (page ? (await page.focus()).navigate(link) : self.clients.openWindow(link));
}
