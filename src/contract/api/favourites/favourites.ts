import { z } from 'zod';
import { ShopProduct } from '../catalog/catalog.ts';
import { endpoint } from '../endpoint.ts';
import { PortfolioPreview } from '../portfolios/preview.ts';
import { ById, ByUserId, Nothing, paged, PageQuery } from '../shapes.ts';
import { Worker } from '../workers/workers.ts';

export const listFavouriteWorkers = endpoint({
  route: 'GET /api/favourites/workers',
  summary: 'Your favourite workers, latest first',
  access: 'customer',
  query: PageQuery,
  reply: paged(Worker.extend({ portfolio: PortfolioPreview })),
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

export const listFavouriteProducts = endpoint({
  route: 'GET /api/favourites/products',
  summary: 'Your favourite products, latest first',
  access: 'buyer',
  query: PageQuery,
  reply: paged(ShopProduct),
});

export const listFavouriteProductIds = endpoint({
  route: 'GET /api/favourites/products/ids',
  summary: 'The ids of all your favourite products',
  access: 'buyer',
  reply: z.array(z.int()),
});

export const addFavouriteProduct = endpoint({
  route: 'PUT /api/favourites/products/{id}',
  summary: 'Add a product to your favourites',
  access: 'buyer',
  params: ById,
  reply: Nothing,
});

export const removeFavouriteProduct = endpoint({
  route: 'DELETE /api/favourites/products/{id}',
  summary: 'Remove a product from your favourites',
  access: 'buyer',
  params: ById,
  reply: Nothing,
});
