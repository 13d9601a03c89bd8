// Code that a page can be shown without. What she came for gets the network first.
import { type ComponentType, useEffect } from 'react';
import { createSignal } from '../ui/signal.ts';
import { LoadFailure } from '../ui/States.tsx';
import { ApiError } from './api.ts';

const RETRY_MS = 5000;

/** The first page has had its turn. */
export const isSettled = createSignal(false);

export type Load<Props> = () => Promise<ComponentType<Props>>;

export function fetcherOf<Props>(load: Load<Props>) {
  const state = createSignal<{ Loaded?: ComponentType<Props>; hasFailed?: boolean }>({});
  let isAsked = false;
  function attempt(): void {
    load().then(
      (Loaded) => state.set({ Loaded }),
      () => {
        state.set({ hasFailed: true });
        setTimeout(attempt, RETRY_MS);
      },
    );
  }
  function ask(): void {
    if (!isAsked) attempt();
    isAsked = true;
  }
  function useFetched() {
    useEffect(ask, []);
    return state.useValue();
  }
  return { ask, useFetched };
}

/** Some browsers never ask twice for a module that failed, so the way on is to load the page again. Drafts outlive that. */
export function LostCode() {
  return <LoadFailure error={new ApiError()} onRetry={() => location.reload()} />;
}

/** A component that is fetched when it is first wanted. If it does not come, it says so, unless she would not miss it. */
export function later<Props extends object>(load: Load<Props>, { isMissed = true } = {}): ComponentType<Props> {
  const { useFetched } = fetcherOf(load);
  return function Later(props) {
    const { Loaded, hasFailed } = useFetched();
    return Loaded ? <Loaded {...props} /> : hasFailed && isMissed && <LostCode />;
  };
}
