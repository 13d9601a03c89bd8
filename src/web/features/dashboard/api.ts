import { pollInterval } from '../../platform/connection.ts';
import { useApi } from '../../platform/queries.ts';

export function useAttention() {
  return useApi('GET /api/admin/attention', {}, { refetchInterval: pollInterval });
}
