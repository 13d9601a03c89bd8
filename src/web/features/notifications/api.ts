import { POLL_MS, useApi } from '../../platform/queries.ts';

export function useUnreadCount(): number {
  return useApi('GET /api/notifications/unread-count', {}, { refetchInterval: POLL_MS }).data?.count ?? 0;
}
