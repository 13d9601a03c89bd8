import { z } from 'zod';
import { endpoint } from '../endpoint.ts';
import { ProductFilter } from './catalog.ts';
import { OptionFacet } from './variants.ts';

export const FacetsQuery = ProductFilter.pick({ q: true, categoryId: true });
export type FacetsQuery = z.output<typeof FacetsQuery>;

export const Facets = z.object({
  brands: z.array(z.string()).describe('The brand with the most products comes first'),
  options: z.array(OptionFacet),
  prices: z.object({ lowest: z.number(), highest: z.number() }).nullable().describe('Null when there are no products'),
});
export type Facets = z.output<typeof Facets>;

export const getFacets = endpoint({
  route: 'GET /api/products/facets',
  summary: 'What the products of a category or a search can be filtered by',
  access: 'public',
  query: FacetsQuery,
  reply: Facets,
});

export const listBrands = endpoint({
  route: 'GET /api/admin/brands',
  summary: 'The brands of all products, hidden ones included',
  access: 'admin',
  permission: 'products',
  reply: z.array(z.string()),
});
