// Pieces that many endpoints share.
import { z } from 'zod';
import { cities } from '../rules/governorates.ts';
import { limits } from '../rules/limits.ts';
import * as field from './fields.ts';

export const Nothing = z.null();
export const Instant = z.iso.datetime();
export const CityCode = z.enum(cities);
export const ById = z.object({ id: field.id });
export const ByUserId = z.object({ userId: field.uuid });

export const PageQuery = z.object({
  page: field.optional(field.wholeNumber(1, 1_000_000)),
  pageSize: field.optional(field.wholeNumber(1, limits.pageSize)),
});
export type PageQuery = z.output<typeof PageQuery>;

export const OpenOrClosed = PageQuery.extend({ status: field.optional(field.oneOf(['open', 'closed'])) });
export type OpenOrClosed = z.output<typeof OpenOrClosed>;

export function paged<Item extends z.ZodType>(item: Item) {
  return z.object({ items: z.array(item), total: z.int(), page: z.int(), pageSize: z.int() });
}

export interface Page<Item> {
  items: Item[];
  total: number;
  page: number;
  pageSize: number;
}
