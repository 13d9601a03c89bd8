// What buyers see of a family. Hidden members, and the values that only they have, are left out.
import { z } from 'zod';

export const OptionValue = z.object({ name: z.string(), swatch: z.string().nullable().describe('As `#1e66d0`') });
export type OptionValue = z.output<typeof OptionValue>;

export const Option = z.object({ name: z.string(), values: z.array(OptionValue) });
export type Option = z.output<typeof Option>;

export const Family = z.object({
  id: z.int(),
  name: z.string(),
  options: z.array(Option),
  rating: z.number().nullable().describe('Of all its listed products together'),
  ratingCount: z.int(),
});
export type Family = z.output<typeof Family>;

export const Variant = z.object({
  id: z.int().describe("The product's"),
  options: z.record(z.string(), z.string()).describe("From each option's name to its value, in the caller's language"),
  price: z.number(),
  discount: z.number().describe('The percentage that applies now'),
  unitName: z.string(),
  isAvailable: z.boolean(),
});
export type Variant = z.output<typeof Variant>;

export const OptionFacet = Option.extend({
  values: z.array(OptionValue.extend({ filter: z.string().describe("What to send as the list's `option`") })),
});
export type OptionFacet = z.output<typeof OptionFacet>;
