import { createSignal } from '../ui/signal.ts';

export const isOnline = createSignal(navigator.onLine);
for (const change of ['online', 'offline']) addEventListener(change, () => isOnline.set(navigator.onLine));

export const isVisible = createSignal(!document.hidden);
document.addEventListener('visibilitychange', () => isVisible.set(!document.hidden));

/** Whether the hub is connected. */
export const isLive = createSignal(false);

/** How often an open screen polls for other users' changes. Less often with the hub, which reports most at once. */
export const pollInterval = () => (isLive.get() ? 60_000 : 15_000);

/** How many calls in a row got no answer. A phone that has run out of mobile data still reports that it is online. */
export const unanswered = createSignal(0);

export function useIsCutOff(): boolean {
  const [online, failures] = [isOnline.useValue(), unanswered.useValue()];
  return !online || failures >= 3;
}
