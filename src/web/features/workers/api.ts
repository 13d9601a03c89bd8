import { useLogin } from '../../platform/login.ts';
import { useApi } from '../../platform/queries.ts';

const APPROVAL_POLL_MS = 30_000;

export function useVerification() {
  const isApproved = useLogin()?.isWorkerApproved;
  return useApi('GET /api/Account/ids', {}, { refetchInterval: !isApproved && APPROVAL_POLL_MS });
}

export function useStatistics() {
  return useApi('GET /api/Account/statistics', {});
}

export function useOwnWork() {
  return useApi('GET /api/Account/work', {});
}

export function useWorker(id: string) {
  return useApi('GET /api/workers/{id}', { params: { id } }, { enabled: id !== '' });
}
