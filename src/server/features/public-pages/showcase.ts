import type { Showcase } from '../../../contract/api/public-pages/public-pages.ts';
import { type PromiseName, promiseNames, standingPromises } from '../../../contract/rules/public-texts.ts';
import type { Context } from '../../platform/context.ts';
import { selectOfferedItems } from '../menu/queries.ts';
import { listRecentReviews } from '../reviews/recent-reviews.ts';
import { listBestRated } from '../workers/queries.ts';

const SHOWN = { workers: 6, reviews: 3 };

export async function readShowcase(context: Context): Promise<Showcase> {
  const workers = await listBestRated(context, SHOWN.workers);
  const reviews = await listRecentReviews(context, workers, { count: SHOWN.reviews });
  const items = await selectOfferedItems(context.db).clearSelect().select('warrantyDays').execute();

  const isTrueHere: Partial<Record<PromiseName, boolean>> = {
    ratings: reviews.length > 0,
    fixedPrice: items.length > 0,
    warranty: items.some(({ warrantyDays }) => warrantyDays > 0),
    cards: context.cards?.ways.includes('creditCard'),
  };
  const promises = promiseNames.filter((name) => standingPromises.includes(name) || isTrueHere[name]);
  return { workers, reviews, promises };
}
