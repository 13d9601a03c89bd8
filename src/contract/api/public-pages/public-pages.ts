// What the landing page and the trades' pages show. The server writes the same into their HTML.
import { z } from 'zod';
import { promiseNames } from '../../rules/public-texts.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { MenuItem } from '../menu/menu.ts';
import { District } from '../places/districts.ts';
import { PortfolioPreview } from '../portfolios/preview.ts';
import { Review } from '../reviews/reviews.ts';
import { Service } from '../trades/trades.ts';
import { ListedWorker, Worker } from '../workers/workers.ts';

const RecentReviews = z.array(Review).describe('The latest ratings of these workers, newest first');

export const Showcase = z.object({
  workers: z.array(Worker).describe('Best rated first'),
  reviews: RecentReviews,
  promises: z.array(z.enum(promiseNames)).describe('Those that are true of this store now'),
});
export type Showcase = z.output<typeof Showcase>;

export const getShowcase = endpoint({
  route: 'GET /api/showcase',
  summary: "A few workers, their ratings and the site's promises, for the landing page",
  access: 'public',
  reply: Showcase,
});

export const DistrictLink = District.pick({ id: true, city: true, name: true }).extend({ slug: z.string() });
export type DistrictLink = z.output<typeof DistrictLink>;

export const TradePage = z.object({
  trade: Service,
  district: DistrictLink.nullable(),
  items: z.array(MenuItem).describe("At the district's prices, or else at the usual ones"),
  workers: z
    .array(ListedWorker.extend({ portfolio: PortfolioPreview }))
    .describe('The nearest to the district, or else the best rated'),
  reviews: RecentReviews,
  districts: z
    .array(DistrictLink)
    .describe("Those that the trade's workers go to. With a district, only the few that are nearest to it"),
});
export type TradePage = z.output<typeof TradePage>;

export const getTradePage = endpoint({
  route: 'GET /api/trade-pages/{trade}',
  summary:
    "A trade's prices, workers and ratings, by its slug. A district that none of its workers goes to is not found",
  access: 'public',
  params: z.object({ trade: field.token }),
  query: z.object({ district: field.optional(field.token).describe("A district's slug") }),
  reply: TradePage,
});
