import { call } from '../../platform/calls.ts';
import type { Input } from '../../platform/endpoints.ts';

/** Fills whole rows of two, three and five. */
const SHOP_PAGE_SIZE = 30;

export const categoriesCall = call('GET /api/categories', {});

export const landingShelfCall = call('GET /api/products', { query: { inStock: true, grouped: true, pageSize: 5 } });

export const productsCall = (categoryId: string | undefined, query: Input<'GET /api/products'>['query'] = { q: '' }) =>
  call('GET /api/products', { query: { ...query, categoryId, grouped: true, pageSize: SHOP_PAGE_SIZE } });

export const productCall = (id: string) => call('GET /api/products/{id}', { params: { id } });

export const similarProductsCall = (id: string) => call('GET /api/products/{id}/similar', { params: { id } });
