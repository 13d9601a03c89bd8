import { useApi } from '../../platform/queries.ts';

export function useCategories() {
  return useApi('GET /api/categories', {}, { staleTime: 60_000 });
}
