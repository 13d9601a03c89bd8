import { useLogin } from '../../platform/login.ts';
import { useApi } from '../../platform/queries.ts';
import { ownWorkCall, statisticsCall, verificationCall, workerCall } from './calls.ts';

const APPROVAL_POLL_MS = 30_000;

export function useVerification() {
  const isApproved = useLogin()?.isWorkerApproved;
  return useApi(...verificationCall, { refetchInterval: !isApproved && APPROVAL_POLL_MS });
}

export function useStatistics() {
  return useApi(...statisticsCall);
}

export function useOwnWork() {
  return useApi(...ownWorkCall);
}

export function useWorker(id: string) {
  return useApi(...workerCall(id), { enabled: id !== '' });
}
