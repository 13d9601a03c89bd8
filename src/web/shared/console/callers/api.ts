import type { Caller } from '../../../../contract/api/callers/callers.ts';
import { pollInterval } from '../../../platform/connection.ts';
import { useApi } from '../../../platform/queries.ts';
import { pollWhileQueued } from '../DeliveryNotice.tsx';

/** A customer whom a clerk may act for. */
export type ActiveCaller = Caller & { phone: string };

export function isActive(caller: Caller): caller is ActiveCaller {
  return caller.state === 'customer' && caller.phone !== null;
}

/** Why a clerk cannot act for an account that is not active. */
export function obstacleOf({ state }: Caller) {
  return state === 'customer' ? 'noNumber' : state;
}

export function useCaller(userId: string) {
  return useApi(
    'GET /api/admin/callers/{userId}',
    { params: { userId } },
    { refetchInterval: ({ state }) => pollWhileQueued(state.data?.lastMessage) || pollInterval() },
  );
}
