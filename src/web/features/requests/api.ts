import type { ServiceRequest } from '../../../contract/api/requests/requests.ts';
import { api } from '../../platform/api.ts';
import { pollInterval } from '../../platform/connection.ts';
import type { Body, Input, Route } from '../../platform/endpoints.ts';
import { remember, useApi } from '../../platform/queries.ts';

export function useRequest(id: string | number) {
  return useApi(
    'GET /api/requests/{id}',
    { params: { id: String(id) } },
    { refetchInterval: pollInterval, enabled: id !== '' },
  );
}

export function useOffers(requestId: number) {
  return useApi('GET /api/requests/{id}/offers', { params: { id: requestId } }, { refetchInterval: pollInterval });
}

/** Shows a request as an action has just left it. */
export function shown(request: ServiceRequest): ServiceRequest {
  remember('GET /api/requests/{id}', { params: { id: String(request.id) } }, request);
  return request;
}

type PathOf<R> = R extends `POST /api/requests/{id}/${infer Path}` ? Path : never;
type MovePath = Exclude<PathOf<Route>, 'offers' | 'decline' | 'extras' | 'payments'>;
type MoveRoute<Path extends MovePath> = `POST /api/requests/{id}/${Path}`;

/** Makes a move, and shows the request that it answers with. */
export async function sendMove<Path extends MovePath>(
  id: number,
  path: Path,
  body?: Body<MoveRoute<Path>>,
): Promise<ServiceRequest> {
  const input = { params: { id }, body } as Input<MoveRoute<MovePath>>;
  return shown(await api<MoveRoute<MovePath>>(`POST /api/requests/{id}/${path}`, input));
}
