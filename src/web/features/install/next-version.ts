import { HOUR } from '../../../contract/rules/cairo-time.ts';
import { createSignal } from '../../ui/signal.ts';

/** A new version's service worker, while it waits to take over. */
export const nextVersion = createSignal<ServiceWorker | null>(null);

export async function registerServiceWorker(): Promise<void> {
  const registration = await navigator.serviceWorker.register('/sw.js');
  // The first service worker also passes through `waiting`, but with no active one it is not an update.
  const look = () => nextVersion.set(registration.active && registration.waiting);
  const watch = () => registration.installing?.addEventListener('statechange', look);
  registration.addEventListener('updatefound', watch);
  watch();
  look();
  // An installed app can stay open for weeks.
  setInterval(() => void registration.update().catch(() => undefined), HOUR);
}

export function takeNextVersion(): void {
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A worker takes no origin.
  nextVersion.get()?.postMessage({ type: 'SKIP_WAITING' });
}
