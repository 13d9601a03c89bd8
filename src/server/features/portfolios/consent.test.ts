import { describe, expect, test } from 'vitest';
import { cairoDay } from '../../../contract/rules/cairo-time.ts';
import { limits } from '../../../contract/rules/limits.ts';
import { addToPortfolio, askAboutJob, newPhoto, showJob } from '../../testing/hiring/portfolios.ts';
import { PASSWORD } from '../../testing/people.ts';
import { form, jpeg } from '../../testing/pictures.ts';
import { exportOf } from '../../testing/privacy.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();

const pair = async () => [await site.customer(), await site.worker()];
const portfolioOf = ({ id }) => site.guest.call(`GET /api/workers/${id}/portfolio`);
const statusAt = async (url) => (await site.guest.send(`GET ${url}`)).statusCode;
const unsigned = (url) => url.split('?')[0];
const idsOf = (photos) => photos.map(({ id }) => id);
const viewOf = (job, person) => person.call(`GET ${job.path}/portfolio`);
const answer = (job, customer, agree, photos) =>
  customer.send(`POST ${job.path}/portfolio/answer`, { agree, photoIds: idsOf(photos) });
const workPhoto = (person) => person.call('POST /api/requests/photos', form({ file: jpeg }));
const storedFileOf = ({ url }) => site.context().files.read(`portfolio-photos/${url.split('/').at(-2)}-large.webp`);
const addDraft = async (worker, job) =>
  worker.send('POST /api/Account/portfolio', form({ file: await newPhoto(), requestId: job.id }));

test("a job's photos are public only after the customer's yes, and then name its trade and month", async () => {
  const [customer, worker] = await pair();
  const [before, ofExtra] = [await workPhoto(customer), await workPhoto(worker)];
  const job = await site.book(customer, worker, { photoIds: [before.id] });
  const { bill } = await job.move(worker, 'extras', { reason: 'محبس', amount: 50, photoId: ofExtra.id });
  await customer.call(`POST /api/extras/${bill.extras[0].id}/approve`, {});
  expect((await addDraft(worker, job)).statusCode).toBe(404);
  await job.move(customer, 'complete');
  expect(idsOf((await worker.call('GET /api/Account/portfolio-jobs')).items)).toEqual([job.id]);
  expect(idsOf((await viewOf(job, worker)).workPhotos)).toEqual([before.id, ofExtra.id]);

  await addToPortfolio(worker, job.id);
  expect((await viewOf(job, customer)).photos).toEqual([]);
  const { photos, workPhotos } = await job.move(worker, 'portfolio/ask', { workPhotoIds: [before.id] });
  expect(idsOf(workPhotos)).toEqual([ofExtra.id]);
  expect(await customer.notices('/photo-consents')).toEqual(['photoConsentAsked']);
  const [waiting] = (await customer.call('GET /api/Account/photo-consents')).items;
  expect([idsOf(waiting.photos), photos.length]).toEqual([idsOf(photos), 2]);
  for (const { url } of waiting.photos)
    expect([await statusAt(url), await statusAt(unsigned(url))]).toEqual([200, 404]);
  expect(await portfolioOf(worker)).toEqual([]);

  await answer(job, customer, true, photos);
  expect(await portfolioOf(worker)).toEqual(
    photos.map(({ id, url, thumbnailUrl }) => ({
      id,
      url: unsigned(url),
      thumbnailUrl: unsigned(thumbnailUrl),
      job: { serviceId: waiting.serviceId, month: cairoDay(site.now()).slice(0, 7) },
    })),
  );
  expect(await worker.notices('/portfolio')).toEqual(['photoConsentGiven']);

  await job.move(customer, 'portfolio/withdraw');
  await site.settle();
  expect(await statusAt((await job.view()).photos[0].url), "the request's own photo stays").toBe(200);
});

test("a project offers its stages' photos, which stay private until the customer's yes", async () => {
  const [customer, worker] = [await site.customer(), await site.painter()];
  const [job, other] = [
    await site.bookProject(customer, worker),
    await site.bookProject(customer, worker, { startsIn: 20 }),
  ];
  const [first, second, elsewhere] = [await workPhoto(worker), await workPhoto(worker), await workPhoto(worker)];
  await job.deliver(0, { photoIds: [first.id] });
  await job.deliver(1, { photoIds: [first.id, second.id] });
  await other.deliver(0, { photoIds: [elsewhere.id] });
  await job.acceptStage(0);
  expect((await worker.send(`GET ${job.path}/portfolio`)).statusCode).toBe(404);
  await job.stop();
  expect(idsOf((await viewOf(job, worker)).workPhotos)).toEqual([first.id, second.id]);

  const { photos } = await job.move(worker, 'portfolio/ask', { workPhotoIds: [second.id] });
  expect(await portfolioOf(worker)).toEqual([]);
  await answer(job, customer, true, photos);
  expect(await portfolioOf(worker)).toMatchObject([{ id: photos[0].id, job: {} }]);
});

describe("the file of a job's photo", () => {
  const upload = (worker, file, job?) => worker.send('POST /api/Account/portfolio', form({ file, requestId: job?.id }));

  async function asked(before?) {
    const [[customer, worker], file] = [await pair(), await newPhoto()];
    await before?.(worker, file);
    const job = await site.finish(customer, worker);
    await upload(worker, file, job);
    const { photos } = await job.move(worker, 'portfolio/ask', {});
    return { customer, worker, file, job, photos };
  }

  test("is not taken as the worker's own, while the customer is asked or after a no", async () => {
    const { customer, worker, file, job, photos } = await asked();
    expect((await upload(worker, file)).message).toContain('بموافقة العميل');
    await answer(job, customer, false, photos);
    expect((await upload(worker, file)).message).toContain('بموافقة العميل');
    expect(await portfolioOf(worker)).toEqual([]);
    expect((await upload(worker, await newPhoto())).statusCode).toBe(200);
  });

  test('leaves with a withdrawal, even if the worker had first added it as an own photo', async () => {
    const { customer, worker, file, job, photos } = await asked(upload);
    const kept = await addToPortfolio(worker);
    await answer(job, customer, true, photos);
    await job.move(customer, 'portfolio/withdraw');
    expect(idsOf(await portfolioOf(worker))).toEqual([kept.id]);
    expect((await upload(worker, file, await site.finish(await site.customer(), worker))).statusCode).toBe(400);
  });
});

describe('asking', () => {
  test("it needs a photo, and takes none that is not the job's", async () => {
    const [customer, worker] = await pair();
    const job = await site.finish(customer, worker);
    for (const workPhotoIds of [[], [(await workPhoto(customer)).id]]) {
      const { errors } = await worker.send(`POST ${job.path}/portfolio/ask`, { workPhotoIds });
      expect(Object.keys(errors)).toEqual(['workPhotoIds']);
    }
    expect(await customer.notices('/photo-consents')).toEqual([]);
  });

  test('a repeat asks nothing more, and new photos can be asked about only a few times', async () => {
    const [customer, worker] = await pair();
    const { id } = await workPhoto(customer);
    const job = await site.finish(customer, worker, { photoIds: [id] });
    const ask = () => job.move(worker, 'portfolio/ask', { workPhotoIds: [id] });
    await ask();
    expect((await ask()).photos).toHaveLength(1);
    for (let times = 1; times < limits.consentAsks; times += 1) {
      await addToPortfolio(worker, job.id);
      await ask();
    }
    expect((await ask()).obstacle).toBe('askedEnough');
    expect((await addDraft(worker, job)).code).toBe('portfolio.askedEnough');
    expect(await customer.notices('/photo-consents')).toHaveLength(limits.consentAsks);
  });

  test('only the worker who completed the job may, and not after a mere inspection', async () => {
    const [[customer, first], second] = [await pair(), await site.worker()];
    const job = await site.book(customer, first);
    await job.move(first, 'give-up', { reason: 'ظرف' });
    await job.accept(await job.offer(second));
    await job.move(customer, 'complete');
    expect([(await addDraft(first, job)).statusCode, (await addDraft(second, job)).statusCode]).toEqual([404, 200]);

    const [{ inspectionFee: price }] = await site.guest.call('GET /api/Service/all');
    const inspection = await site.finish(customer, second, { isInspection: true, price });
    expect((await addDraft(second, inspection)).statusCode).toBe(404);
  });
});

describe('answering', () => {
  test('a yes covers only the photos that the customer saw, and may be repeated', async () => {
    const [customer, worker] = await pair();
    const { job, photo } = await askAboutJob(site, customer, worker);
    const later = await addToPortfolio(worker, job.id);
    expect((await answer(job, customer, true, [later])).code).toBe('portfolio.notAsked');
    await job.move(worker, 'portfolio/ask', {});

    await answer(job, customer, true, [photo]);
    const { data } = await answer(job, customer, true, [photo]);
    expect(data.photos.map(({ status }) => status)).toEqual(['shown', 'asked']);
    expect(idsOf(await portfolioOf(worker))).toEqual([photo.id]);
    expect(await worker.notices('/portfolio')).toEqual(['photoConsentGiven']);

    await answer(job, customer, false, [later]);
    expect(idsOf(await portfolioOf(worker)), 'a no leaves what was agreed before').toEqual([photo.id]);
  });

  test('a no deletes the photos, and is final', async () => {
    const [customer, worker] = await pair();
    const { job, photo } = await askAboutJob(site, customer, worker);
    for (const _try of [1, 2]) expect((await answer(job, customer, false, [photo])).statusCode).toBe(200);
    expect(await worker.notices('/portfolio')).toEqual(['photoConsentDeclined']);
    expect([await statusAt(photo.url), await storedFileOf(photo)]).toEqual([404, null]);
    expect((await answer(job, customer, true, [photo])).code).toBe('portfolio.notAsked');
    expect((await addDraft(worker, job)).code).toBe('portfolio.declined');
    expect((await worker.call('GET /api/Account/portfolio-jobs')).items).toEqual([]);
  });

  test('a no from a second device takes back a yes to the same photos', async () => {
    const [customer, worker] = await pair();
    const { job, photo } = await showJob(site, customer, worker);
    await answer(job, await site.logIn(customer.email), false, [photo]);
    expect(await portfolioOf(worker)).toEqual([]);
  });
});

describe('every address that was seen earlier stops working', () => {
  async function shownJob() {
    const [customer, worker] = await pair();
    const { job, photo } = await askAboutJob(site, customer, worker);
    await answer(job, customer, true, [photo]);
    const urls = [photo.url, photo.thumbnailUrl].flatMap((url) => [url, unsigned(url)]);
    const opening = async () => (await Promise.all(urls.map(statusAt))).filter((status) => status === 200).length;
    expect(await opening()).toBe(4);
    return { customer, worker, job, photo, opening };
  }

  test('when the consent is withdrawn, from any device', async () => {
    const { customer, worker, job, photo, opening } = await shownJob();
    for (const _try of [1, 2]) await job.move(await site.logIn(customer.email), 'portfolio/withdraw');
    expect(await opening()).toBe(0);
    expect(await worker.notices('/portfolio')).toEqual(['photoConsentWithdrawn', 'photoConsentGiven']);
    expect([await portfolioOf(worker), await storedFileOf(photo)]).toEqual([[], null]);
    expect((await addDraft(worker, job)).code).toBe('portfolio.withdrawn');
  });

  test.for([
    ['customer', 'portfolio.customerGone'],
    ['worker', 'auth.required'],
  ])('when the %s deletes the account', async ([side, refusal]) => {
    const scene = await shownJob();
    await scene[side].call('POST /api/Account/deletion', { password: PASSWORD });
    expect(await scene.opening()).toBe(0);
    await site.settle();
    expect(await storedFileOf(scene.photo)).toBeNull();
    expect((await addDraft(scene.worker, scene.job)).code).toBe(refusal);
  });

  test.for(['customer', 'worker'])('for as long as the %s is suspended', async (side) => {
    const scene = await shownJob();
    await site.suspend(scene[side]);
    expect(await scene.opening()).toBe(0);
    const other = side === 'worker' ? scene.customer : scene.worker;
    const [hidden] = (await viewOf(scene.job, other)).photos;
    expect([hidden.isPublic, await statusAt(hidden.url)]).toEqual([false, 200]);

    await site.asAdmin(`POST /api/admin/people/${scene[side].id}/restore`);
    expect(await scene.opening()).toBe(4);
  });
});

test("both exports hold a job's photo, and only the worker's holds a draft", async () => {
  const [customer, worker] = await pair();
  const { job } = await showJob(site, customer, worker);
  await addToPortfolio(worker, job.id);
  for (const [person, count] of [
    [customer, 1],
    [worker, 2],
  ]) {
    const { data, files } = await exportOf(person);
    expect(Object.keys(files).filter((path) => path.startsWith('portfolio-photos/'))).toHaveLength(count);
    expect([data.portfolioPhotos.length, data.photoConsents]).toMatchObject([count, [{ requestId: job.id }]]);
  }
});
