import { pollInterval } from '../../platform/connection.ts';
import { useApi } from '../../platform/queries.ts';

export function useUnreadCount(): number {
  return useApi('GET /api/notifications/unread-count', {}, { refetchInterval: pollInterval }).data?.count ?? 0;
}
