import { createSignal } from '../ui/signal.ts';

export const isOnline = createSignal(navigator.onLine);
for (const change of ['online', 'offline']) addEventListener(change, () => isOnline.set(navigator.onLine));

export const isVisible = createSignal(!document.hidden);
document.addEventListener('visibilitychange', () => isVisible.set(!document.hidden));

/** Whether the hub is connected. */
export const isLive = createSignal(false);

/** How often an open screen looks for other people's moves. The hub tells of most of them at once. */
export const pollInterval = () => (isLive.get() ? 60_000 : 15_000);

/** Calls in a row that got no answer. A phone whose bundle has run out still says that it is online. */
export const unanswered = createSignal(0);

export function useIsCutOff(): boolean {
  const [online, failures] = [isOnline.useValue(), unanswered.useValue()];
  return !online || failures >= 3;
}
