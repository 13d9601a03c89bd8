import { z } from 'zod';
import { cities } from '../../rules/governorates.ts';
import { limits } from '../../rules/limits.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { PortfolioPreview } from '../portfolios/preview.ts';
import { CityCode, Nothing, paged, PageQuery } from '../shapes.ts';

export const Reach = z.object({
  districtId: z.int(),
  radiusKm: z.number(),
  city: CityCode,
  nameAr: z.string(),
  nameEn: z.string(),
  lat: z.number().describe("With `long`, the district's centre"),
  long: z.number(),
});
export type Reach = z.output<typeof Reach>;

export const DistanceKm = z
  .number()
  .nullable()
  .describe("Between the centres of this district and the worker's, so 0 within one. Null unless both are known");

export const Worker = z.object({
  id: z.string(),
  name: z.string(),
  profileImage: z.string().nullable(),
  isFaceChecked: z.boolean().describe('Staff have compared `profileImage` with the ID'),
  rating: z.number().nullable().describe('Null until the worker has been rated'),
  ratingCount: z.int(),
  completedJobs: z.int(),
  experience: z.int(),
  bio: z.string().nullable(),
  serviceId: z.int().describe('The trade that the worker registered with'),
  serviceIds: z.array(z.int()),
  city: CityCode,
  area: z.string(),
  cities: z.array(CityCode).describe('With a reach, these decide only for a request that has no district'),
  reach: Reach.nullable(),
  takesJobs: z.boolean().describe('False while the worker can be booked for nothing new'),
  isActive: z.boolean().describe('False for a suspended or deleted worker, who still shows in old jobs'),
});
export type Worker = z.output<typeof Worker>;

export const ListedWorker = Worker.extend({ distanceKm: DistanceKm });
export type ListedWorker = z.output<typeof ListedWorker>;

export const WorkerFilter = PageQuery.extend({
  serviceId: field.optional(field.id),
  city: field.optional(field.city),
  districtId: field.optional(field.id).describe('Only the workers who go there. It replaces `city`'),
});
export type WorkerFilter = z.output<typeof WorkerFilter>;

export const listWorkers = endpoint({
  route: 'GET /api/workers',
  summary: 'Approved workers, best rated first. For a district, nearest first',
  access: 'public',
  query: WorkerFilter,
  reply: paged(ListedWorker.extend({ portfolio: PortfolioPreview })),
});

export const getWorker = endpoint({
  route: 'GET /api/workers/{id}',
  summary: "An approved worker's public profile",
  access: 'public',
  params: z.object({ id: field.uuid }),
  reply: Worker,
});

export const Wanted = z.object({
  serviceId: field.id,
  city: field.optional(field.city).describe('Required without `districtId`'),
  districtId: field.optional(field.id),
  area: field.optional(field.name).describe('Without `districtId`, a district is read from it as it is when posting'),
  minRating: field.ratingBound,
  maxRating: field.ratingBound,
});
export type Wanted = z.output<typeof Wanted>;

export const Matches = z.object({
  count: z.int(),
  countAtAnyRating: z.int(),
  districtId: z.int().optional().describe('With `area`: the district that was counted, if there is one'),
});
export type Matches = z.output<typeof Matches>;

export const countMatches = endpoint({
  route: 'GET /api/workers/matching',
  summary: 'How many workers would see such a request',
  access: 'public',
  query: Wanted,
  reply: Matches,
});

export const getOwnWork = endpoint({
  route: 'GET /api/Account/work',
  summary: 'Your own worker profile, approved or not',
  access: 'anyWorker',
  reply: Worker,
});

const WorkForm = z.object({
  experience: field.experience,
  bio: field.optional(field.text),
  serviceIds: field.list(field.id, limits.pageSize).min(1, field.problem('required')),
  cities: field.list(field.city, cities.length).min(1, field.problem('required')),
});

export const updateOwnWork = endpoint({
  route: 'PUT /api/Account/work',
  summary: 'Set your trades, the governorates that you cover, your experience and your introduction',
  access: 'anyWorker',
  rate: 'post',
  body: WorkForm,
  reply: Worker,
});

export const WorkChange = WorkForm.partial().extend({ bio: field.clearable(field.text), seen: field.seen });
export type WorkChange = z.output<typeof WorkChange>;

export const changeOwnWork = endpoint({
  route: 'PATCH /api/Account/work',
  summary: 'Change the details of your work that are given, and keep the others',
  access: 'anyWorker',
  rate: 'post',
  body: WorkChange,
  reply: Worker,
});

export const getOwnReach = endpoint({
  route: 'GET /api/Account/reach',
  summary: 'Your home district and how far you go from it, or null if you work by governorate',
  access: 'anyWorker',
  reply: Reach.nullable(),
});

export const ReachChange = z.object({ districtId: field.id, radiusKm: field.radiusKm, seen: field.seen });
export type ReachChange = z.output<typeof ReachChange>;

export const setOwnReach = endpoint({
  route: 'PUT /api/Account/reach',
  summary:
    "Take the requests within a radius of a district. Your governorates and your profile's place follow the district",
  access: 'anyWorker',
  rate: 'post',
  body: ReachChange,
  reply: Reach,
});

export const removeOwnReach = endpoint({
  route: 'DELETE /api/Account/reach',
  summary: 'Go back to taking requests from the whole of your governorates',
  access: 'anyWorker',
  reply: Nothing,
});

const Takings = z.object({ revenue: z.number(), jobs: z.int() });

export const Statistics = z.object({
  averageRating: z.number().nullable(),
  satisfactionPercent: z.int().nullable().describe('The share of ratings of 4 or 5'),
  completionPercent: z.int().nullable().describe('Jobs completed, out of those completed or given up'),
  totalRevenue: z.number(),
  ordersCount: z.int(),
  commentsCount: z.int(),
  thisWeek: Takings,
  lastWeek: Takings,
  monthlyRevenue: z.array(Takings.extend({ month: z.string() })),
  uploadCompletionPercent: z.int(),
});
export type Statistics = z.output<typeof Statistics>;

export const getStatistics = endpoint({
  route: 'GET /api/Account/statistics',
  summary: 'Your ratings, jobs and revenue. Weeks start on Saturday, Cairo time',
  access: 'anyWorker',
  reply: Statistics,
});
