import { z } from 'zod';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { Review } from '../reviews/reviews.ts';
import { ById, Instant, Nothing, paged } from '../shapes.ts';
import { queueQuery } from '../table-query.ts';

const kinds = ['rating', 'ratingPhoto', 'ratingAnswer', 'productRating', 'promotion', 'portfolioPhoto'] as const;
export type FlagKind = (typeof kinds)[number];

const outcomes = ['removed', 'kept'] as const;
export type FlagOutcome = (typeof outcomes)[number];

export const NewFlag = z.object({ kind: field.oneOf(kinds), subjectId: field.id, reason: field.text });
export type NewFlag = z.output<typeof NewFlag>;

export const raiseFlag = endpoint({
  route: 'POST /api/flags',
  summary:
    "Report a worker's rating, its photo or its answer, a product's rating, a promotion or a portfolio's photo to the admins",
  access: 'partyOrAdmin',
  permission: 'people',
  rate: 'post',
  body: NewFlag,
  reply: z.object({ id: z.int() }),
});

const Someone = z.object({ id: z.string(), name: z.string() });

export const Flag = z.object({
  id: z.int(),
  kind: z.enum(kinds),
  subjectId: z.int(),
  author: Someone,
  words: z.string().nullable().describe('The reported text, as it was at the time'),
  rating: z.int().nullable(),
  image: z
    .string()
    .nullable()
    .describe("A promotion's picture as it is now, or the reported photo until it is deleted"),
  link: z.string(),
  reporter: Someone,
  reason: z.string(),
  openedAt: Instant,
  outcome: z.enum(outcomes).nullable(),
  note: z.string().nullable(),
});
export type Flag = z.output<typeof Flag>;

export const FlagFilter = queueQuery(['openedAt'], {});
export type FlagFilter = z.output<typeof FlagFilter>;

export const listFlags = endpoint({
  route: 'GET /api/admin/flags',
  summary: 'Open reports of ratings, promotions and photos, oldest first, or closed ones, newest first',
  access: 'admin',
  permission: 'people',
  query: FlagFilter,
  reply: paged(Flag),
});

export const getFlag = endpoint({
  route: 'GET /api/admin/flags/{id}',
  summary: 'A report of a rating, a promotion or a photo',
  access: 'admin',
  permission: 'people',
  params: ById,
  reply: Flag.extend({ review: Review.nullable().describe("The worker's rating that it is about, as it is now") }),
});

export const FlagRuling = z.object({ outcome: field.oneOf(outcomes), note: field.text });
export type FlagRuling = z.output<typeof FlagRuling>;

export const decideFlag = endpoint({
  route: 'POST /api/admin/flags/{id}/decide',
  summary:
    'Remove or keep what was reported, closing every report of it. The note goes to the reporters, and to its author if it is removed',
  access: 'admin',
  permission: 'people',
  params: ById,
  body: FlagRuling,
  reply: Nothing,
});
