import { pollInterval } from '../../../platform/connection.ts';
import { useApi } from '../../../platform/queries.ts';

export function useRun(id: string) {
  return useApi('GET /api/admin/runs/{id}', { params: { id } }, { refetchInterval: pollInterval, staleTime: 0 });
}
