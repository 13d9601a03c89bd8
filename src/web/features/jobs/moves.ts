// Which moves a job allows, and how one is sent. The API reaches a job through its request, and answers with that.
import type { RequestSummary, ServiceRequest } from '../../../contract/api/requests/requests.ts';
import { canMoveJob, type JobMoveName } from '../../../contract/rules/lifecycles/job.ts';
import { api } from '../../platform/api.ts';
import type { Body, Input, Route } from '../../platform/endpoints.ts';
import { shown } from './shown.ts';

/** Whether the viewer can make this move on the request's current job. */
export function can(name: JobMoveName, request: RequestSummary): boolean {
  const { status, progress } = request;
  // Only a request with a job that the viewer may see has any progress.
  if (progress === null) return false;
  return canMoveJob(name, { ...request, progress, status: status === 'completed' ? 'completed' : 'open' });
}

type PathOf<R> = R extends `POST /api/requests/{id}/${infer Path}` ? Path : never;
type MovePath = Exclude<PathOf<Route>, 'offers' | 'decline' | 'extras' | 'payments' | `portfolio/${string}`>;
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
