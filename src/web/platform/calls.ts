// A call that a page fetches ahead is written once, in its feature's `calls.ts`. The page's declaration lists it, and the
// component passes it to `useApi` or `usePaged`, so the two cannot differ.
import type { Call, Input, Route } from './endpoints.ts';

export function call<R extends Route>(route: R, input: Input<R>): [route: R, input: Input<R>] {
  return [route, input];
}

/** For a list that the page reads with `usePaged`. */
export function firstPageOf([route, input]: Call): Call {
  return [route, input, 'pages'] as Call;
}
