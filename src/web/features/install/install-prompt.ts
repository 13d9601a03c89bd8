import { createSignal } from '../../ui/signal.ts';

/** Chrome's offer to install the site. */
export const installPrompt = createSignal<(Event & { prompt?: () => Promise<unknown> }) | undefined>(undefined);

/** It comes once, and early. */
export function catchInstallPrompt(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    installPrompt.set(event);
  });
}
