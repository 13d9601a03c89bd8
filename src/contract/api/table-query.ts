// What the console's tables ask of the server. Every field is optional.
import { z } from 'zod';
import * as field from './fields.ts';
import { OpenOrClosed, PageQuery } from './shapes.ts';

export type SortOrder = 'asc' | 'desc';

export interface Sorting<Sort extends string> {
  sort?: Sort;
  order?: SortOrder;
}

const days = { from: field.optional(field.day), to: field.optional(field.day) };

const areInOrder = z.refine<{ from?: string; to?: string }>(({ from, to }) => !from || !to || from <= to, {
  ...field.problem('periodOrder'),
  path: ['to'],
});

/** From one day in Cairo to another, both included. Either end may be open. */
export const Period = z.object(days).check(areInOrder);
export type Period = z.output<typeof Period>;

export const tradeAndDistrict = { serviceId: field.optional(field.id), districtId: field.optional(field.id) };

/** A page of a list that can be sorted by one of `sorts`, with the list's own `filters`. */
export function tableQuery<const Sort extends string, Filters extends z.ZodRawShape>(
  sorts: readonly Sort[],
  filters: Filters,
) {
  return z.object({
    ...PageQuery.shape,
    sort: field.optional(field.oneOf(sorts)),
    order: field.optional(field.oneOf(['asc', 'desc'])).describe('Of `sort`. Ascending by default'),
    ...filters,
  });
}

/** Like `tableQuery`, for a list that can also be narrowed to a period. */
export function datedTableQuery<const Sort extends string, Filters extends z.ZodRawShape>(
  sorts: readonly Sort[],
  filters: Filters,
) {
  return tableQuery(sorts, { ...days, ...filters }).check(areInOrder as z.core.$ZodCheck<unknown>);
}

/** Like `datedTableQuery`, for a list whose rows are open until staff close them. */
export function queueQuery<const Sort extends string, Filters extends z.ZodRawShape>(
  sorts: readonly Sort[],
  filters: Filters,
) {
  return datedTableQuery(sorts, { status: OpenOrClosed.shape.status, ...filters });
}
