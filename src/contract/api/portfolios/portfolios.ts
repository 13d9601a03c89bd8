import { z } from 'zod';
import { limits } from '../../rules/limits.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { Photo, photoSizes, Signature } from '../media/files.ts';
import { ById, Instant, Nothing, paged, PageQuery } from '../shapes.ts';

const JobMark = z.object({ serviceId: z.int(), month: z.string().describe('When the job was completed, as YYYY-MM') });

export const PortfolioPhoto = Photo.extend({
  job: JobMark.nullable().describe("Set for a photo of a job here, shown with its customer's consent"),
});
export type PortfolioPhoto = z.output<typeof PortfolioPhoto>;

export const getPortfolio = endpoint({
  route: 'GET /api/workers/{id}/portfolio',
  summary: "An approved worker's photos of past work, latest first",
  access: 'public',
  params: z.object({ id: field.uuid }),
  reply: z.array(PortfolioPhoto),
});

export const getPortfolioPhoto = endpoint({
  route: 'GET /api/portfolio-photos/{key}/{size}',
  summary: "A portfolio's photo, for as long as it is on show. Before and after that, it needs a signed address",
  access: 'public',
  params: z.object({ key: field.uuid, size: field.oneOf(photoSizes) }),
  query: Signature,
  reply: 'image',
});

export const ManagedPhoto = PortfolioPhoto.extend({
  requestId: z.int().nullable(),
  status: z
    .enum(['draft', 'asked', 'shown', 'removed'])
    .describe("A job's photo is a draft until its customer is asked. `removed` is by staff"),
  removalReason: z.string().nullable(),
  isPublic: z
    .boolean()
    .describe('False too for a photo that is `shown`, while the account of either party is suspended'),
});
export type ManagedPhoto = z.output<typeof ManagedPhoto>;

export const getOwnPortfolio = endpoint({
  route: 'GET /api/Account/portfolio',
  summary: 'Your portfolio, with the photos that are not on show',
  access: 'approvedWorker',
  reply: z.array(ManagedPhoto),
});

export const PortfolioUpload = z.object({
  file: field.file,
  requestId: field.optional(field.id).describe('Makes it a draft for this completed job of yours'),
});
export type PortfolioUpload = z.output<typeof PortfolioUpload>;

export const addPortfolioPhoto = endpoint({
  route: 'POST /api/Account/portfolio',
  summary: `Add a photo to your portfolio, which holds ${limits.portfolioPhotos}. Sending the same file again adds nothing`,
  access: 'approvedWorker',
  form: true,
  rate: 'upload',
  body: PortfolioUpload,
  reply: ManagedPhoto,
});

export const deletePortfolioPhoto = endpoint({
  route: 'DELETE /api/Account/portfolio/{id}',
  summary: 'Delete a photo from your portfolio',
  access: 'approvedWorker',
  params: ById,
  reply: Nothing,
});

const refusals = ['declined', 'withdrawn'] as const;
export type ConsentRefusal = (typeof refusals)[number];

const Obstacle = z
  .enum([...refusals, 'askedEnough', 'customerGone'])
  .nullable()
  .describe('Why the customer cannot be asked about more photos of this job');
export type AskingObstacle = NonNullable<z.output<typeof Obstacle>>;

export const PortfolioJob = z.object({
  id: z.int().describe("The request's"),
  serviceId: z.int(),
  description: z.string(),
  completedAt: Instant,
  obstacle: Obstacle,
});
export type PortfolioJob = z.output<typeof PortfolioJob>;

export const listPortfolioJobs = endpoint({
  route: 'GET /api/Account/portfolio-jobs',
  summary: 'Your completed jobs whose customer may be asked about photos, latest first',
  access: 'approvedWorker',
  query: PageQuery,
  reply: paged(PortfolioJob),
});

export const JobPortfolio = PortfolioJob.extend({
  worker: z.object({ id: z.string(), name: z.string() }),
  photos: z.array(ManagedPhoto).describe('The customer gets only those that are asked about or on show'),
  workPhotos: z.array(Photo).describe("For the worker: the job's own photos that are not in the portfolio"),
});
export type JobPortfolio = z.output<typeof JobPortfolio>;

export const getJobPortfolio = endpoint({
  route: 'GET /api/requests/{id}/portfolio',
  summary: "A completed job's photos in its worker's portfolio. An inspection has none",
  access: 'party',
  params: ById,
  reply: JobPortfolio,
});

const photoIds = field.list(field.id, limits.portfolioPhotos);

export const askConsent = endpoint({
  route: 'POST /api/requests/{id}/portfolio/ask',
  summary: "Ask the customer's consent to show your drafts for this job, and the job's photos that you name",
  access: 'approvedWorker',
  rate: 'post',
  params: ById,
  body: z.object({ workPhotoIds: field.optional(photoIds) }),
  reply: JobPortfolio,
});

export const ConsentAnswer = z.object({
  agree: z.boolean(field.problem('required')),
  photoIds: photoIds.min(1, field.problem('required')).describe('The photos that you saw. A yes covers no other'),
});
export type ConsentAnswer = z.output<typeof ConsentAnswer>;

export const answerConsent = endpoint({
  route: 'POST /api/requests/{id}/portfolio/answer',
  summary: 'Say whether the worker may show these photos. A no deletes all that wait, and the worker cannot ask again',
  access: 'customer',
  params: ById,
  body: ConsentAnswer,
  reply: JobPortfolio,
});

export const withdrawConsent = endpoint({
  route: 'POST /api/requests/{id}/portfolio/withdraw',
  summary: "Delete all of this job's photos from the worker's portfolio. The worker cannot ask again",
  access: 'customer',
  params: ById,
  reply: JobPortfolio,
});

export const listConsents = endpoint({
  route: 'GET /api/Account/photo-consents',
  summary: 'Your jobs with photos that wait for your answer, and then those with photos on show',
  access: 'customer',
  query: PageQuery,
  reply: paged(JobPortfolio),
});
