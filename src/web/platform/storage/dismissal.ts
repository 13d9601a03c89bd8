import { useState } from 'react';
import { readStored, store } from './storage.ts';

/** Remembers on this device that a prompt was dismissed. */
export function useDismissal(key: string): [isDismissed: boolean, dismiss: () => void] {
  const [isDismissed, setDismissed] = useState(() => readStored(key) === true);
  function dismiss(): void {
    setDismissed(true);
    store(key, true);
  }
  return [isDismissed, dismiss];
}
