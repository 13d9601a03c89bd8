// What makes an offer a quote: its lines, its stages and what it leaves out.
import { z } from 'zod';
import { limits } from '../../rules/limits.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';

const NewLine = z.object({
  title: field.name,
  quantity: field.quantity,
  unit: field.optional(field.name).describe('Free text'),
  unitPrice: field.signedPrice.describe('Below zero for a deduction, such as of the inspection fee'),
});
export type NewLine = z.output<typeof NewLine>;

export const NewLines = field.optional(field.list(NewLine, limits.quoteLines));

const NewStage = z
  .object({ title: field.name, amount: field.payment, from: field.day, to: field.day })
  .refine(({ from, to }) => from <= to, { ...field.problem('stageOrder'), path: ['to'] });
export type NewStage = z.output<typeof NewStage>;

export const QuoteFields = z.object({
  items: NewLines.describe('Their sum is the price. Each line is rounded half up'),
  stages: field
    .optional(field.list(NewStage, limits.stages))
    .describe('Only for a project. Their amounts must add up to the price'),
  exclusions: field.optional(field.list(field.name, limits.exclusions)).describe('What the price does not cover'),
});
export type QuoteFields = z.output<typeof QuoteFields>;

export const QuoteLine = z.object({
  title: z.string(),
  quantity: z.number(),
  unit: z.string(),
  unitPrice: z.number(),
  total: z.number(),
});
export type QuoteLine = z.output<typeof QuoteLine>;

export const QuotedStage = z.object({
  title: z.string(),
  amount: z.number(),
  from: z.string().describe('Its first day, in Cairo'),
  to: z.string().describe('Its last day'),
});
export type QuotedStage = z.output<typeof QuotedStage>;

export const Quote = z.object({
  items: z.array(QuoteLine),
  stages: z.array(QuotedStage),
  exclusions: z.array(z.string()),
});
export type Quote = z.output<typeof Quote>;

export const getLastQuote = endpoint({
  route: 'GET /api/Account/last-quote',
  summary: 'The quote with lines that you sent last in a trade, to start the next from. Null if there is none',
  access: 'approvedWorker',
  query: z.object({ serviceId: field.id }),
  reply: Quote.extend({ warrantyDays: z.int() }).nullable(),
});
