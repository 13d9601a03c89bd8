import { pollInterval } from '../../platform/connection.ts';
import { useApi } from '../../platform/queries.ts';
import { offersCall, requestCall } from './calls.ts';

export function useRequest(id: string | number) {
  return useApi(...requestCall(String(id)), { refetchInterval: pollInterval, enabled: id !== '' });
}

export function useOffers(requestId: number) {
  return useApi(...offersCall(requestId), { refetchInterval: pollInterval });
}
