export type ToastTone = 'success' | 'warning' | 'danger';

export interface Toast {
  id: number;
  text: string;
  tone: ToastTone;
}

const SHOWN_MS = 4000;

const listeners = new Set<() => void>();
let shown: Toast | undefined;
let count = 0;

function show(next: Toast | undefined): void {
  shown = next;
  for (const listener of listeners) listener();
}

/** One at a time: a new toast replaces the last. */
export function toast(
  text: string,
  tone: ToastTone = 'success',
  milliseconds = tone === 'danger' ? 2 * SHOWN_MS : SHOWN_MS,
): void {
  const id = (count += 1);
  show({ id, text, tone });
  setTimeout(() => shown?.id === id && show(undefined), milliseconds);
}

export function currentToast(): Toast | undefined {
  return shown;
}

export function subscribeToToasts(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
