// Ratings of jobs, with their photos.
import { form, jpeg } from '../pictures.ts';

export const uploadPhoto = async (by) => (await by.call('POST /api/requests/photos', form({ file: jpeg }))).id;

/** A completed job with a rating of one photo, unless `more` says otherwise. Gives the rating, and its `job`. */
export async function ratedJob(site, customer, worker, more = {}) {
  const job = await site.finish(customer, worker);
  const photoIds = more.photoIds ?? [await uploadPhoto(customer)];
  const { rating } = await job.move(customer, 'rating', { rating: 5, ...more, photoIds });
  return { ...rating, job };
}

export function ratingScenes(site, customer, worker) {
  const rated = () => ratedJob(site, customer, worker);
  async function toRate() {
    const { id } = await site.finish(customer, worker);
    return { id, tags: ['onTime'], photoIds: [await uploadPhoto(customer)] };
  }
  return [
    [/requests\/\{id\}\/rating$/, toRate],
    [/ratings\/\{id\}\/answer/, async () => ({ id: (await rated()).id })],
    [/GET .*rating-photos/, async () => ({ from: (await rated()).photos[0] })],
    [/DELETE .*rating-photos/, async () => ({ id: (await rated()).photos[0].id })],
  ];
}
