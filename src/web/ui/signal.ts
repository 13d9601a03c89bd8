import { useSyncExternalStore } from 'react';

/** A value that lives outside React, and that components can follow. */
export function createSignal<Value>(initial: Value) {
  const listeners = new Set<() => void>();
  let value = initial;

  const get = () => value;
  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  return {
    get,
    subscribe,
    useValue: () => useSyncExternalStore(subscribe, get),
    set(next: Value): void {
      if (next === value) return;
      value = next;
      for (const listener of listeners) listener();
    },
  };
}
