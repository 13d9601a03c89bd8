export type ToastTone = 'success' | 'warning' | 'danger' | 'news';

export interface Toast {
  id: number;
  text: string;
  tone: ToastTone;
  link?: string;
}

const SHOWN_MS = 4000;

const listeners = new Set<() => void>();
let shown: Toast | undefined;
let count = 0;
let waitingNews: ReturnType<typeof setTimeout> | undefined;

function show(next: Toast | undefined): void {
  shown = next;
  for (const listener of listeners) listener();
}

/** One at a time: a new toast replaces the last. */
export function toast(
  text: string,
  tone: ToastTone = 'success',
  milliseconds = tone === 'danger' ? 2 * SHOWN_MS : SHOWN_MS,
  link?: string,
): void {
  const id = (count += 1);
  show({ id, text, tone, link });
  setTimeout(() => shown?.id === id && show(undefined), milliseconds);
}

/** News from elsewhere. It waits for the answer to something that she has just done, and never replaces it. */
export function toastLink(text: string, link: string): void {
  // Or older news that was waiting would come out on top of this.
  clearTimeout(waitingNews);
  if (!shown || shown.tone === 'news') toast(text, 'news', 1.5 * SHOWN_MS, link);
  else waitingNews = setTimeout(toastLink, SHOWN_MS / 4, text, link);
}

export function dismissToast(): void {
  show(undefined);
}

export function currentToast(): Toast | undefined {
  return shown;
}

export function subscribeToToasts(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
