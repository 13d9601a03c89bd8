import { expect, test } from 'vitest';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();

const flag = async (by, kind, subjectId) => (await by.call('POST /api/flags', { kind, subjectId, reason: 'شتيمة' })).id;
const decide = async (id, outcome) =>
  (await site.admin()).send(`POST /api/admin/flags/${id}/decide`, { outcome, note: 'راجعناه' });

test("a removed rating leaves a worker's page, average and statistics, and closes every report of it", async () => {
  const [customer, worker, passerBy] = [await site.customer(), await site.worker(), await site.customer()];
  await site.finish(customer, worker, { rating: 3 });
  const job = await site.finish(customer, worker, { rating: 5, comment: 'كلام خارج' });
  const ratings = async () => (await site.guest.call(`GET /api/workers/${worker.id}/ratings`)).items;
  const [{ id }] = await ratings();
  const [first, again, second] = [
    await flag(worker, 'rating', id),
    await flag(worker, 'rating', id),
    await flag(passerBy, 'rating', id),
  ];
  expect([again, await (await site.admin()).notices(`/admin/flags/${first}`)]).toEqual([first, ['flagWaiting']]);

  await decide(first, 'removed');
  expect((await decide(second, 'removed')).code).toBe('report.closed');
  expect(await ratings()).toMatchObject([{ rating: 3 }]);
  expect(await worker.call('GET /api/Account/statistics')).toMatchObject({
    averageRating: 3,
    satisfactionPercent: 0,
    commentsCount: 0,
  });
  expect([(await customer.notices())[0], (await passerBy.notices())[0]]).toEqual(['ratingRemoved', 'flagUpheld']);
  expect(await job.refusal(customer, 'rating', { rating: 1 })).toBe('request.alreadyRated');
  expect(await site.asAdmin(`GET /api/admin/flags/${second}`)).toMatchObject({
    words: 'كلام خارج',
    outcome: 'removed',
  });
});

test("a product's rating is judged as it was reported, and once removed cannot be written again", async () => {
  const [author, reader, product] = [await site.customer(), await site.customer(), await site.product()];
  const rate = (comment) => author.send(`PUT /api/products/${product.id}/rating`, { rating: 1, comment });
  await rate('إعلان');
  const [{ id }] = (await site.guest.call(`GET /api/products/${product.id}/ratings`)).items;
  await decide(await flag(reader, 'productRating', id), 'kept');
  const report = await flag(reader, 'productRating', id);
  await rate('كلام بريء');
  expect((await site.asAdmin(`GET /api/admin/flags/${report}`)).words).toBe('إعلان');

  await decide(report, 'removed');
  expect(await site.guest.call(`GET /api/products/${product.id}`)).toMatchObject({ rating: null, ratingCount: 0 });
  expect([(await rate('إعلان')).code, await reader.notices()]).toEqual([
    'content.removed',
    ['flagUpheld', 'flagDismissed'],
  ]);
});

test('a removed promotion shows only to its worker, with the reason', async () => {
  const worker = await site.worker();
  const { id } = await worker.call('POST /api/promotions', site.promotionForm());
  await decide(await flag(await site.admin(), 'promotion', id), 'removed');

  expect((await site.guest.send(`GET /api/promotions/${id}`)).statusCode).toBe(404);
  expect((await worker.call('GET /api/Account/promotions')).items).toMatchObject([
    { status: 'removed', removalReason: 'راجعناه' },
  ]);
  expect((await worker.send(`PUT /api/promotions/${id}`, site.promotionForm())).code).toBe('content.removed');
});
