import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { DAY } from '../../../contract/rules/cairo-time.ts';
import { ratedJob, uploadPhoto } from '../../testing/hiring/ratings.ts';
import { PASSWORD } from '../../testing/people.ts';
import { openPage } from '../../testing/served-pages.ts';
import { exportOf, searchOf } from '../../testing/privacy.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();

async function rated(more = {}) {
  const [customer, worker] = [await site.customer(), await site.worker()];
  const rating = await ratedJob(site, customer, worker, { comment: 'شغل نضيف', tags: ['onTime'], ...more });
  return {
    ...rating,
    customer,
    worker,
    answerWith: (answer, by = worker) => by.send(`POST /api/ratings/${rating.id}/answer`, { answer }),
    onProfile: async () => (await site.guest.call(`GET /api/workers/${worker.id}/ratings`)).items[0],
    tagCounts: async () => (await site.guest.call(`GET /api/workers/${worker.id}/facts`)).tags,
  };
}

const fetchPhoto = (url) => site.app.http.inject(url);
const statusesOf = (photo) =>
  Promise.all([photo.url, photo.thumbnailUrl].map(async (url) => (await fetchPhoto(url)).statusCode));
const report = (by, kind, subjectId) => by.send('POST /api/flags', { kind, subjectId, reason: 'إساءة' });
const remove = ({ data }) =>
  site.asAdmin(`POST /api/admin/flags/${data.id}/decide`, { outcome: 'removed', note: 'مخالف' });
const deleteAccount = (person) => person.call('POST /api/Account/deletion', { password: PASSWORD });

describe('tags and photos', () => {
  test('stars alone still make a rating', async () => {
    const job = await site.finish(await site.customer(), await site.worker(), { rating: 4 });
    expect((await job.view()).rating).toMatchObject({ rating: 4, comment: null, tags: [], photos: [], answer: null });
  });

  test('a guest sees them, each once, and the tags are counted', async () => {
    const [customer, worker] = [await site.customer(), await site.worker()];
    const [first, second] = [await uploadPhoto(customer), await uploadPhoto(customer)];
    await ratedJob(site, customer, worker, { tags: ['onTime'], photoIds: [] });
    await ratedJob(site, customer, worker, {
      tags: ['leftClean', 'onTime', 'onTime'],
      photoIds: [second, first, second],
    });

    const [{ tags, photos }] = (await site.guest.call(`GET /api/workers/${worker.id}/ratings`)).items;
    expect([tags, photos.length]).toEqual([['onTime', 'leftClean'], 2]);
    const { rawPayload, headers } = await fetchPhoto(photos[0].thumbnailUrl);
    expect([(await sharp(rawPayload).metadata()).format, headers['cache-control']]).toEqual([
      'webp',
      'public, max-age=3600',
    ]);
    expect((await site.guest.call(`GET /api/workers/${worker.id}/facts`)).tags).toEqual({
      onTime: 2,
      keptPrice: 0,
      leftClean: 1,
    });
  });

  test('bad input names its field, and leaves the job unrated', async () => {
    const [customer, worker] = [await site.customer(), await site.worker()];
    const job = await site.finish(customer, worker);
    for (const more of [
      { tags: ['cheap'] },
      { photoIds: [await uploadPhoto(worker)] },
      { photoIds: [await uploadPhoto(customer), 999_999] },
      { photoIds: [1, 2, 3, 4, 5] },
    ]) {
      const { statusCode, errors } = await customer.send(`POST ${job.path}/rating`, { rating: 5, ...more });
      expect([statusCode, Object.keys(errors)]).toEqual([400, [expect.stringContaining(Object.keys(more)[0])]]);
    }
    expect(await site.guest.call(`GET /api/workers/${worker.id}`)).toMatchObject({ ratingCount: 0 });
    expect((await job.move(customer, 'rating', { rating: 5 })).rating.photos).toEqual([]);
  });

  test('an upload is public only while a rating shows it, and its customer can take it off', async () => {
    const { customer, photos, onProfile } = await rated();
    const unpublished = await customer.call(`GET /api/requests/photos/${await uploadPhoto(customer)}`);
    expect((await fetchPhoto(`/api/rating-photos/${unpublished.url.split('/')[3]}/large`)).statusCode).toBe(404);

    await customer.call(`DELETE /api/rating-photos/${photos[0].id}`);
    expect([await statusesOf(photos[0]), await onProfile()]).toMatchObject([[404, 404], { rating: 5, photos: [] }]);
  });
});

describe('the answer', () => {
  test('is public, tells the customer once, and cannot be changed', async () => {
    const { customer, worker, job, answerWith, onProfile } = await rated();
    expect((await worker.notices(job.link))[0]).toBe('rated');
    expect((await answerWith(' ')).errors).toHaveProperty('answer');
    expect((await answerWith('ش'.repeat(601))).errors.answer).toContain('600');
    expect((await answerWith('أنا', await site.worker())).statusCode).toBe(404);

    const [first, resent, other] = [
      await answerWith('<b>شكرًا</b>'),
      await answerWith('<b>شكرًا</b>'),
      await answerWith('رد تاني'),
    ];
    expect([first.statusCode, resent.statusCode, other.code]).toEqual([200, 200, 'rating.alreadyAnswered']);
    expect(await onProfile()).toMatchObject({ answer: '<b>شكرًا</b>', isAnswered: true });
    expect((await customer.notices(job.link)).filter((kind) => kind === 'ratingAnswered')).toHaveLength(1);
    expect((await openPage(site, `/workers/${worker.id}`)).text).toMatch(
      /جه في ميعاده[^]*شغل نضيف[^]*رد الصنايعي: <b>شكرًا<\/b>/,
    );
  });
});

describe('staff', () => {
  test('remove a reported photo, and the rest of its rating stays', async () => {
    const { customer, worker, photos, onProfile } = await rated();
    const flag = await report(worker, 'ratingPhoto', photos[0].id);
    expect(await site.asAdmin(`GET /api/admin/flags/${flag.data.id}`)).toMatchObject({
      author: { id: customer.id },
      image: photos[0].url,
      review: { comment: 'شغل نضيف', tags: ['onTime'] },
    });

    await remove(flag);
    expect([await statusesOf(photos[0]), await onProfile()]).toMatchObject([
      [404, 404],
      { comment: 'شغل نضيف', photos: [] },
    ]);
    expect((await customer.notices())[0]).toBe('ratingPhotoRemoved');
    expect((await report(worker, 'ratingPhoto', photos[0].id)).statusCode).toBe(404);
  });

  test('remove a reported answer, which cannot be given again', async () => {
    const { id, customer, worker, answerWith, onProfile } = await rated();
    expect((await report(customer, 'ratingAnswer', id)).statusCode).toBe(404);
    await answerWith('كلام خارج');
    const flag = await report(customer, 'ratingAnswer', id);

    await remove(flag);
    expect(await onProfile()).toMatchObject({ rating: 5, answer: null, isAnswered: true });
    expect([(await worker.notices())[0], (await answerWith('كلام خارج')).code]).toEqual([
      'ratingAnswerRemoved',
      'rating.alreadyAnswered',
    ]);
    expect(await site.asAdmin(`GET /api/admin/flags/${flag.data.id}`)).toMatchObject({
      author: { id: worker.id },
      words: 'كلام خارج',
    });
  });

  test('remove a rating with its tags, photos and answer, and can still close a report of a part', async () => {
    const { id, customer, worker, photos, answerWith, onProfile, tagCounts } = await rated();
    await answerWith('شكرًا');
    const ofPhoto = await report(worker, 'ratingPhoto', photos[0].id);

    await remove(await report(worker, 'rating', id));
    expect([await statusesOf(photos[0]), await onProfile(), (await tagCounts()).onTime]).toEqual([
      [404, 404],
      undefined,
      0,
    ]);
    expect([(await answerWith('شكرًا')).code, (await report(customer, 'ratingAnswer', id)).code]).toEqual([
      'content.removed',
      'notFound',
    ]);
    await remove(ofPhoto);
    expect(await site.asAdmin(`GET /api/admin/flags/${ofPhoto.data.id}`)).toMatchObject({
      outcome: 'removed',
      review: null,
    });
  });

  test("see a person's ratings, also while the worker is suspended", async () => {
    const { id, customer, worker, photos, answerWith } = await rated();
    await answerWith('شكرًا');
    await site.suspend(worker);
    for (const person of [customer, worker])
      expect((await site.asAdmin(`GET /api/admin/people/${person.id}/ratings`)).items).toMatchObject([
        { id, tags: ['onTime'], photos, answer: 'شكرًا' },
      ]);
  });
});

describe('personal data', () => {
  test('both sides export it, and the customer gets the photo', async () => {
    const { customer, worker, answerWith } = await rated();
    await answerWith('شكرًا');
    const { data, files } = await exportOf(customer);
    expect(data.ratingsGiven).toMatchObject([{ tags: ['onTime'], photos: [{}] }]);
    expect(Object.keys(files)).toEqual([expect.stringContaining('request-photos/')]);
    expect((await exportOf(worker)).data.ratingsReceived).toMatchObject([{ tags: ['onTime'], answer: 'شكرًا' }]);
  });

  test("a deleted customer's stars and tags stay, without the words, the photos or the answer", async () => {
    const { customer, photos, answerWith, onProfile } = await rated();
    await answerWith('شكرًا يا مدام منى');
    await deleteAccount(customer);
    expect(await onProfile()).toMatchObject({ rating: 5, tags: ['onTime'], comment: null, photos: [], answer: null });
    expect(await statusesOf(photos[0])).toEqual([404, 404]);
  });

  test("a decided report's copy of the answer goes with the customer too", async () => {
    const { id, customer, answerWith } = await rated();
    await answerWith('مدام نادية في الدور التالت');
    await remove(await report(customer, 'ratingAnswer', id));
    expect(await searchOf(site)('مدام نادية')).toEqual(['flags']);
    await deleteAccount(customer);
    expect(await searchOf(site)('مدام نادية')).toEqual([]);
  });

  test("a deleted worker's answer goes with its notice, and the photos stop being public", async () => {
    const { customer, worker, photos, answerWith } = await rated();
    await answerWith('شكرًا');
    await deleteAccount(worker);
    expect((await customer.call('GET /api/ratings')).items).toMatchObject([
      { comment: 'شغل نضيف', photos: [], answer: null },
    ]);
    expect(await customer.notices()).not.toContain('ratingAnswered');
    expect(await statusesOf(photos[0])).toEqual([404, 404]);
  });
});

test('the weekly sweep keeps a published photo, and deletes one that was taken off', async () => {
  const [customer, worker] = [await site.customer(), await site.worker()];
  const photoIds = [await uploadPhoto(customer), await uploadPhoto(customer)];
  const { photos } = await ratedJob(site, customer, worker, { photoIds });
  await customer.call(`DELETE /api/rating-photos/${photos[1].id}`);

  await site.pass(8 * DAY);
  const left = await site.db.selectFrom('requestPhotos').select('id').where('ownerId', '=', customer.id).execute();
  expect([left, await statusesOf(photos[0])]).toEqual([[{ id: photoIds[0] }], [200, 200]]);
});
