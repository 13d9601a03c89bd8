import { z } from 'zod';
import { ratingTags } from '../../rules/reputation.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { Photo, photoSizes } from '../media/files.ts';
import { ById, Instant, Nothing, paged, PageQuery } from '../shapes.ts';

/** What the customer said of a job, and what the worker answered. */
export const JobRating = z.object({
  id: z.int(),
  rating: z.int(),
  comment: z.string().nullable(),
  tags: z.array(z.enum(ratingTags)),
  photos: z.array(Photo).describe('Public. Each has an id of its own, and not that of its upload'),
  answer: z.string().nullable().describe("The worker's"),
  isAnswered: z.boolean().describe('It stays true once the answer has been removed or erased'),
});
export type JobRating = z.output<typeof JobRating>;

export const Review = JobRating.extend({
  serviceId: z.int(),
  customerName: z.string().describe("The customer's first name"),
  workerId: z.string(),
  workerName: z.string(),
  createdAt: Instant,
});
export type Review = z.output<typeof Review>;

export const listWorkerReviews = endpoint({
  route: 'GET /api/workers/{id}/ratings',
  summary: "A worker's ratings, newest first",
  access: 'public',
  params: z.object({ id: field.uuid }),
  query: PageQuery,
  reply: paged(Review),
});

export const listOwnReviews = endpoint({
  route: 'GET /api/ratings',
  summary: 'The ratings that you have given, newest first',
  access: 'customer',
  query: PageQuery,
  reply: paged(Review),
});

export const listPersonReviews = endpoint({
  route: 'GET /api/admin/people/{userId}/ratings',
  summary: 'The ratings of jobs that a customer has given or a worker has received, newest first',
  access: 'admin',
  permission: 'people',
  params: z.object({ userId: field.uuid }),
  query: PageQuery,
  reply: paged(Review),
});

export const answerReview = endpoint({
  route: 'POST /api/ratings/{id}/answer',
  summary: 'Answer a rating of your work, once and in public. Sending the same words again changes nothing',
  access: 'approvedWorker',
  rate: 'post',
  params: ById,
  body: z.object({ answer: field.ratingAnswer }),
  reply: Review,
});

export const getReviewPhoto = endpoint({
  route: 'GET /api/rating-photos/{key}/{size}',
  summary: "A rating's photo, for as long as its rating shows it",
  access: 'public',
  params: z.object({ key: field.uuid, size: field.oneOf(photoSizes) }),
  reply: 'image',
});

export const withdrawReviewPhoto = endpoint({
  route: 'DELETE /api/rating-photos/{id}',
  summary: 'Take a photo off your own rating',
  access: 'customer',
  params: ById,
  reply: Nothing,
});

export const ProductReview = z.object({
  id: z.int(),
  productId: z.int(),
  productName: z.string(),
  rating: z.int(),
  comment: z.string().nullable(),
  authorName: z.string().describe('A first name'),
  isBuyer: z.boolean().describe('The author has had this product delivered'),
  createdAt: Instant,
});
export type ProductReview = z.output<typeof ProductReview>;

export const listProductReviews = endpoint({
  route: 'GET /api/products/{id}/ratings',
  summary: "A product's ratings, newest first",
  access: 'public',
  params: ById,
  query: PageQuery.extend({
    wholeFamily: field.optional(field.flag).describe("With those of the product's other variants"),
  }),
  reply: paged(ProductReview),
});

export const listOwnProductReviews = endpoint({
  route: 'GET /api/ratings/products',
  summary: 'The ratings that you have given to products, newest first',
  access: 'partyOrAdmin',
  permission: 'products',
  query: PageQuery.extend({ productId: field.optional(field.id) }),
  reply: paged(ProductReview),
});

export const Verdict = z.object({ rating: field.stars, comment: field.optional(field.text) });
export type Verdict = z.output<typeof Verdict>;

export const rateProduct = endpoint({
  route: 'PUT /api/products/{id}/rating',
  summary:
    "Rate a product, or replace your rating of it. An admin's rating is shown to nobody else, and is not counted",
  access: 'partyOrAdmin',
  permission: 'products',
  params: ById,
  body: Verdict.extend({ seen: field.seen }),
  rate: 'post',
  reply: Nothing,
});

export const VerdictChange = z.object({
  rating: field.stars.optional(),
  comment: field.clearable(field.text),
  seen: field.seen,
});
export type VerdictChange = z.output<typeof VerdictChange>;

export const changeProductRating = endpoint({
  route: 'PATCH /api/products/{id}/rating',
  summary: 'Change the stars or the comment of your rating, and keep the other',
  access: 'buyer',
  params: ById,
  body: VerdictChange,
  rate: 'post',
  reply: Nothing,
});
