import { keepPreviousData } from '@tanstack/react-query';
import type { DispatchQuery } from '../../../contract/api/dispatch/dispatch.ts';
import { refusalOf } from '../../platform/api.ts';
import { useApi } from '../../platform/queries.ts';
import { toast } from '../../ui/toasts.ts';

/** A worker's opening of a request sends the staff no notice, so it is polled. */
const POLL_MS = 15_000;

/** It is not kept once it leaves the screen, since an action must carry a version that the clerk has seen. */
export function useDispatch(id: number, query: DispatchQuery = {}) {
  return useApi(
    'GET /api/admin/requests/{id}/dispatch',
    { params: { id }, query },
    { refetchInterval: POLL_MS, gcTime: 0, placeholderData: keepPreviousData },
  );
}

/** For a sheet's `onFailure`: when someone else has acted first, it says so and closes, to show what they did. */
export function closeIfOvertaken(onClose: () => void) {
  return (error: Error): boolean => {
    const refusal = refusalOf(error);
    if (refusal?.code !== 'dispatch.otherClerk' && refusal?.code !== 'dispatch.changed') return false;
    toast(refusal.message, 'danger');
    onClose();
    return true;
  };
}
