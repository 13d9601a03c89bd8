import { useApi } from '../../platform/queries.ts';

export function useRebooking(requestId: number | string) {
  return useApi('GET /api/requests/{id}/again', { params: { id: String(requestId) } });
}

export function useHomes() {
  return useApi('GET /api/homes', {});
}

export function useReminders() {
  return useApi('GET /api/reminders', {});
}
