import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import { ByUserId, Nothing, paged, PageQuery } from './shapes.ts';
import { Worker } from './workers.ts';

export const listFavouriteWorkers = endpoint({
  route: 'GET /api/favourites/workers',
  summary: 'Your favourite workers, latest first',
  access: 'customer',
  query: PageQuery,
  reply: paged(Worker),
});

export const listFavouriteWorkerIds = endpoint({
  route: 'GET /api/favourites/workers/ids',
  summary: 'The ids of all your favourite workers',
  access: 'customer',
  reply: z.array(z.string()),
});

export const addFavouriteWorker = endpoint({
  route: 'PUT /api/favourites/workers/{userId}',
  summary: 'Add a worker to your favourites',
  access: 'customer',
  params: ByUserId,
  reply: Nothing,
});

export const removeFavouriteWorker = endpoint({
  route: 'DELETE /api/favourites/workers/{userId}',
  summary: 'Remove a worker from your favourites',
  access: 'customer',
  params: ByUserId,
  reply: Nothing,
});
