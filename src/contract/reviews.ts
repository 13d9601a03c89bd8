import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import * as field from './fields.ts';
import { Instant, paged, PageQuery } from './shapes.ts';

export const Review = z.object({
  id: z.int(),
  rating: z.int(),
  comment: z.string().nullable(),
  serviceId: z.int(),
  customerName: z.string().describe('Her first name'),
  workerId: z.string(),
  workerName: z.string(),
  createdAt: Instant,
});
export type Review = z.output<typeof Review>;

export const listWorkerReviews = endpoint({
  route: 'GET /api/workers/{id}/ratings',
  summary: "A worker's ratings, newest first",
  access: 'public',
  params: z.object({ id: field.uuid }),
  query: PageQuery,
  reply: paged(Review),
});

export const listOwnReviews = endpoint({
  route: 'GET /api/ratings',
  summary: 'The ratings that you have given, newest first',
  access: 'customer',
  query: PageQuery,
  reply: paged(Review),
});
