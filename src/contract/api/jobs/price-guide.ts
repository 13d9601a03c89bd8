import { z } from 'zod';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';

export const PriceGuide = z.object({
  low: z.number(),
  median: z.number(),
  high: z.number(),
  sampleSize: z.int(),
  isNationwide: z.boolean(),
});
export type PriceGuide = z.output<typeof PriceGuide>;

export const getPriceGuide = endpoint({
  route: 'GET /api/price-guide',
  summary: "The middle half of last year's labour prices: the governorate's, the country's under 10 jobs, or else null",
  access: 'public',
  query: z.object({ serviceId: field.id, city: field.optional(field.city) }),
  reply: PriceGuide.nullable(),
});
