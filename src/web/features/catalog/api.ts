import { useApi } from '../../platform/queries.ts';
import { categoriesCall } from './calls.ts';

export function useCategories() {
  return useApi(...categoriesCall, { staleTime: 60_000 });
}
