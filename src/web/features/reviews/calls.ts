import { call } from '../../platform/calls.ts';

const PAGE_SIZE = 8;

export const workerReviewsCall = (id: string) =>
  call('GET /api/workers/{id}/ratings', { params: { id }, query: { pageSize: PAGE_SIZE } });

export const workerFactsCall = (id: string) => call('GET /api/workers/{id}/facts', { params: { id } });
