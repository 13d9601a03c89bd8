import { expect, test } from 'vitest';
import { limits } from '../../../contract/rules/limits.ts';
import { addToPortfolio, newPhoto, showJob } from '../../testing/hiring/portfolios.ts';
import { form } from '../../testing/pictures.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();

const portfolioOf = ({ id }) => site.guest.call(`GET /api/workers/${id}/portfolio`);
const statusAt = async (url) => (await site.guest.send(`GET ${url}`)).statusCode;
const upload = (worker, file) => worker.send('POST /api/Account/portfolio', form({ file }));

test("a worker's own upload is on show at once, unmarked, until it is deleted", async () => {
  const worker = await site.worker();
  const { id, url, thumbnailUrl } = await addToPortfolio(worker);
  expect(await portfolioOf(worker)).toEqual([{ id, url, thumbnailUrl, job: null }]);
  expect([await statusAt(url), await statusAt(thumbnailUrl)]).toEqual([200, 200]);

  await worker.call(`DELETE /api/Account/portfolio/${id}`);
  await site.settle();
  expect([await portfolioOf(worker), await statusAt(url)]).toEqual([[], 404]);
  expect(await site.context().files.read(`portfolio-photos/${url.split('/').at(-2)}-large.webp`)).toBeNull();
});

test('a browser keeps a photo, but asks each time whether it is still on show', async () => {
  const worker = await site.worker();
  const { url } = await addToPortfolio(worker);
  const { headers } = await site.app.http.inject(url);
  const again = () => site.app.http.inject({ url, headers: { 'if-none-match': headers.etag } });
  expect(headers['cache-control']).toBe('private, no-cache');
  expect(await again()).toMatchObject({ statusCode: 304, body: '' });
  await site.suspend(worker);
  expect((await again()).statusCode).toBe(404);
});

test('a file that is sent twice is added once, and one that is no photo is refused', async () => {
  const [worker, file] = [await site.worker(), await newPhoto()];
  const [first, second] = [await upload(worker, file), await upload(worker, file)];
  expect(second.data).toEqual(first.data);
  await site.settle();
  expect(await statusAt(first.data.url)).toBe(200);
  expect((await upload(worker, Buffer.from('text'))).code).toBe('photo.notAnImage');
  expect(await portfolioOf(worker)).toHaveLength(1);
});

test('a portfolio has a limit, and the lists of workers show its first photos and its count', async () => {
  const [customer, worker, other] = [await site.customer(), await site.worker(), await site.worker()];
  for (let count = 1; count < limits.portfolioPhotos; count += 1) await addToPortfolio(worker);
  await site.pass(1000);
  const { photo } = await showJob(site, customer, worker);
  expect((await upload(worker, await newPhoto())).code).toBe('portfolio.full');

  const { items } = await site.guest.call('GET /api/workers?pageSize=100');
  const previewOf = ({ id }) => items.find((item) => item.id === id).portfolio;
  const first = (await portfolioOf(worker)).slice(0, limits.previewPhotos);
  expect(first[0].id).toBe(photo.id);
  expect(previewOf(worker)).toEqual({
    count: limits.portfolioPhotos,
    photos: first.map(({ id, thumbnailUrl }) => ({ id, thumbnailUrl, isFromJob: id === photo.id })),
  });
  expect(previewOf(other)).toEqual({ count: 0, photos: [] });

  await worker.call(`DELETE /api/Account/portfolio/${photo.id}`);
  expect((await upload(worker, await newPhoto())).statusCode).toBe(200);
});

test('staff see a reported photo and remove it, and the worker is told why', async () => {
  const [customer, worker, support] = [await site.customer(), await site.worker(), await site.staff('support')];
  const file = await newPhoto();
  const { id: subjectId, url } = (await upload(worker, file)).data;
  const report = { kind: 'portfolioPhoto', subjectId, reason: 'ده مش شغله' };
  const { id } = await customer.call('POST /api/flags', report);
  const path = `/api/admin/flags/${id}`;
  expect(await support.call(`GET ${path}`)).toMatchObject({ image: url, author: { id: worker.id } });

  await support.call(`POST ${path}/decide`, { outcome: 'removed', note: 'الصورة من الإنترنت' });
  expect([await portfolioOf(worker), await statusAt(url)]).toEqual([[], 404]);
  expect(await statusAt((await support.call(`GET ${path}`)).image)).toBe(200);
  expect(await worker.notices('/portfolio')).toEqual(['portfolioPhotoRemoved']);
  expect(await customer.notices()).toContain('flagUpheld');
  expect(await worker.call('GET /api/Account/portfolio')).toMatchObject([
    { status: 'removed', removalReason: 'الصورة من الإنترنت', isPublic: false },
  ]);
  expect((await upload(worker, file)).code).toBe('portfolio.photoRemoved');
  expect((await customer.send('POST /api/flags', report)).statusCode).toBe(404);
});

test('a report outlasts a photo that its worker deletes', async () => {
  const [customer, worker] = [await site.customer(), await site.worker()];
  const { id: subjectId } = await addToPortfolio(worker);
  const { id } = await customer.call('POST /api/flags', { kind: 'portfolioPhoto', subjectId, reason: 'إعلان' });
  await worker.call(`DELETE /api/Account/portfolio/${subjectId}`);

  expect((await site.asAdmin(`GET /api/admin/flags/${id}`)).image).toBeNull();
  await site.asAdmin(`POST /api/admin/flags/${id}/decide`, { outcome: 'removed', note: 'إعلان' });
  expect(await worker.notices('/portfolio')).toEqual([]);
});
