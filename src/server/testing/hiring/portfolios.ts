import { form, picture } from '../pictures.ts';

let serial = 0;

/** Each is different, since a portfolio takes the same file once. */
export const newPhoto = () =>
  picture(64 + (serial += 1), 40)
    .jpeg()
    .toBuffer();

export async function addToPortfolio(worker, requestId?) {
  return worker.call('POST /api/Account/portfolio', form({ file: await newPhoto(), requestId }));
}

/** A completed job with one photo that waits for its customer's answer. */
export async function askAboutJob(site, customer, worker) {
  const job = await site.finish(customer, worker);
  await addToPortfolio(worker, job.id);
  const [photo] = (await job.move(worker, 'portfolio/ask', {})).photos;
  return { job, photo };
}

/** A completed job with one photo on show. */
export async function showJob(site, customer, worker) {
  const { job, photo: asked } = await askAboutJob(site, customer, worker);
  const [photo] = (await job.move(customer, 'portfolio/answer', { agree: true, photoIds: [asked.id] })).photos;
  return { job, photo };
}

/** Each has a new worker, whose portfolio has room. */
export function portfolioScenes(site) {
  async function ofJob(route) {
    const [customer, worker] = [await site.customer(), await site.worker()];
    const { job, photo } = await askAboutJob(site, customer, worker);
    if (route.endsWith('ask')) return { as: worker, id: job.id, workPhotoIds: [] };
    if (route.includes('/Account/portfolio')) return { as: worker, id: photo.id, requestId: job.id };
    return { as: customer, id: job.id, photoIds: [photo.id] };
  }
  return [
    [/portfolio-photos/, async () => ({ from: await addToPortfolio(await site.worker()) })],
    [/requests\/\{id\}\/portfolio|Account\/(portfolio|photo-consents)/, ofJob],
  ];
}
