// Loads code that a page can be shown without, so that the page's main content gets the network first.
import { type ComponentType, type ReactNode, useEffect } from 'react';
import { createSignal } from '../ui/signal.ts';
import { LoadFailure } from '../ui/States.tsx';
import { ApiError } from './api.ts';
import { isReachable } from './reachable.ts';

const RETRY_MS = 5000;

/** True once the first page has had time to load, so that less urgent downloads can start. */
export const hasFirstPageLoaded = createSignal(false);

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

/**
 * Some browsers never retry a module that failed, so the only remedy is to reload the page. Drafts survive a reload.
 * With no network, a reload would only replace our page with the browser's error page.
 */
export async function reloadIfReachable(): Promise<void> {
  if (await isReachable()) location.reload();
}

export function CodeLoadFailure() {
  return <LoadFailure error={new ApiError(undefined, true)} onRetry={reloadIfReachable} />;
}

interface Options {
  /** Whether to show an error if the code fails to load. */
  showsFailure?: boolean;
  /** Shown while the code loads, to keep the component's place. */
  meanwhile?: ReactNode;
}

/** A component whose code is fetched when it is first rendered. */
export function later<Props extends object>(
  load: Load<Props>,
  { showsFailure = true, meanwhile }: Options = {},
): ComponentType<Props> {
  const { useFetched } = fetcherOf(load);
  return function Later(props) {
    const { Loaded, hasFailed } = useFetched();
    if (Loaded) return <Loaded {...props} />;
    return hasFailed ? showsFailure && <CodeLoadFailure /> : meanwhile;
  };
}
