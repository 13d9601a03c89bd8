import { pollInterval } from '../../platform/connection.ts';
import { useIsBuyer } from '../../platform/login.ts';
import { useApi } from '../../platform/queries.ts';

export function useChat(chatId: number) {
  return useApi('GET /api/Chat/conversations/{chatId}', { params: { chatId } }, { refetchInterval: pollInterval });
}

export function useUnreadMessageCount(): number | undefined {
  return useApi('GET /api/Chat/unread-count', {}, { refetchInterval: pollInterval, enabled: useIsBuyer() }).data?.count;
}
