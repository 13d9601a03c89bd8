import type { ServiceRequest } from '../../../contract/api/requests/requests.ts';
import { remember } from '../../platform/queries.ts';

/** Shows a request as an action has just left it. */
export function shown(request: ServiceRequest): ServiceRequest {
  remember('GET /api/requests/{id}', { params: { id: String(request.id) } }, request);
  return request;
}
