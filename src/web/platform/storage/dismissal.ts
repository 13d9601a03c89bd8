import { useState } from 'react';
import { readStored, store } from './storage.ts';

/** A "no" that this device remembers. */
export function useDismissal(key: string): [isDismissed: boolean, dismiss: () => void] {
  const [isDismissed, setDismissed] = useState(() => readStored(key) === true);
  function dismiss(): void {
    setDismissed(true);
    store(key, true);
  }
  return [isDismissed, dismiss];
}
