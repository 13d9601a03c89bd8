import { createSignal } from '../../ui/signal.ts';

/** Chrome's offer to install the site. */
export const installPrompt = createSignal<(Event & { prompt?: () => Promise<unknown> }) | undefined>(undefined);

/** The browser fires this event only once, and early, so the listener is added when the app starts. */
export function catchInstallPrompt(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    installPrompt.set(event);
  });
}
