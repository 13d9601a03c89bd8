import { useApi } from '../../platform/queries.ts';
import { calculatorsCall } from './calls.ts';

/** The kinds of calculator that have a product to offer. */
export function useCalculators() {
  return useApi(...calculatorsCall, { staleTime: 60_000 });
}
