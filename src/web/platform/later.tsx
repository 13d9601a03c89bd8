// Code that a page can be shown without. What she came for gets the network first.
import { type ComponentType, type ReactNode, useEffect } from 'react';
import { createSignal } from '../ui/signal.ts';
import { LoadFailure } from '../ui/States.tsx';
import { ApiError } from './api.ts';
import { isReachable } from './reachable.ts';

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

/**
 * Some browsers never ask twice for a module that failed, so the way on is to load the page again. Drafts outlive that.
 * With no network it would only trade our page for the browser's error.
 */
export async function reloadIfReachable(): Promise<void> {
  if (await isReachable()) location.reload();
}

export function LostCode() {
  return <LoadFailure error={new ApiError(undefined, true)} onRetry={reloadIfReachable} />;
}

interface Options {
  /** Whether to say so if it does not come. */
  isMissed?: boolean;
  /** Keeps its place. */
  meanwhile?: ReactNode;
}

/** A component that is fetched when it is first wanted. */
export function later<Props extends object>(
  load: Load<Props>,
  { isMissed = true, meanwhile }: Options = {},
): ComponentType<Props> {
  const { useFetched } = fetcherOf(load);
  return function Later(props) {
    const { Loaded, hasFailed } = useFetched();
    if (Loaded) return <Loaded {...props} />;
    return hasFailed ? isMissed && <LostCode /> : meanwhile;
  };
}
