import { expect, test } from 'vitest';
import { PASSWORD } from '../../testing/people.ts';
import { openPage } from '../../testing/served-pages.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile({ PUBLIC_URL: 'https://example.com' });

const open = (path) => openPage(site, path);
const headingsAt = async (path) => [...(await open(path)).body.matchAll(/<h2>(.*?)<\/h2>/g)].map(([, text]) => text);
const showcase = () => site.guest.call('GET /api/showcase');

test('each part of the landing page, and each promise, waits until it is true', async () => {
  await site.applicant();
  expect(await showcase()).toEqual({ workers: [], reviews: [], promises: ['id', 'privacy'] });
  expect(await headingsAt('/')).toEqual(['محتاج مين النهارده؟', 'عن تعامل']);

  await site.menuItem({ price: 275, warrantyDays: 0 });
  const worker = await site.worker({ displayName: 'سامح فوزي' });
  expect(await showcase()).toMatchObject({ workers: [{ id: worker.id }], promises: ['id', 'privacy', 'fixedPrice'] });

  await site.menuItem({ nameAr: 'تسليك', warrantyDays: 30 });
  await site.finish(await site.customer(), worker, { rating: 5, comment: 'ممتاز' });
  const product = await site.product({ nameAr: 'شريط تفلون' });
  expect((await showcase()).promises).toEqual(['id', 'privacy', 'ratings', 'fixedPrice', 'warranty']);
  const page = await open('/');
  expect(page.text).toMatch(/275 جنيه[^]*سامح فوزي[^]*ممتاز[^]*شريط تفلون[^]*عليها ضمان/);
  expect(page.links).toContain(`/products-details/${product.id}`);
  expect(page.things.WebSite).toMatchObject({ name: 'تعامل', url: 'https://example.com/' });

  await site.suspend(worker);
  expect(await showcase()).toMatchObject({ workers: [], reviews: [] });
});

test('a page that shows the usual price says so when a governorate has its own', async () => {
  const warns = async (path) => (await open(path)).text.includes('السعر بيختلف');
  const paths = ['/', '/menu', '/menu/2', '/services/electrician'];
  for (const path of paths) expect([path, await warns(path)]).toEqual([path, false]);

  await site.menuItem({ serviceId: 2, price: 250, cityPrices: [{ city: 'EG-C', price: 310 }] });
  await site.worker({ serviceName: 'Electrician' });
  for (const path of paths) expect([path, await warns(path)]).toEqual([path, true]);
  const inDistrict = await open('/services/electrician/maadi');
  expect(inDistrict.text).toContain('310 جنيه');
  expect(inDistrict.text).not.toContain('السعر بيختلف');
});

test("a worker's average shows from the third rating, and a closed account's rating is not quoted", async () => {
  const worker = await site.worker({ area: '12 شارع الجمهورية' });
  const [staying, leaving, suspended] = [await site.customer(), await site.customer(), await site.customer()];
  const path = `/workers/${worker.id}`;
  await site.finish(staying, worker, { rating: 5, comment: 'الأول' });
  await site.finish(suspended, worker, { rating: 4, comment: 'التاني' });
  const early = await open(path);
  expect(early.text).toMatch(/جديد[^]*التاني[^]*الأول/);
  expect(early.body).not.toMatch(/4\.5 من|AggregateRating|الجمهورية|1198765432/);

  await site.finish(leaving, worker, { rating: 4, comment: 'التالت' });
  await leaving.call('POST /api/Account/deletion', { password: PASSWORD });
  await site.suspend(suspended);
  const page = await open(path);
  expect(page.text).toContain('تقييمه 4.3 من 5');
  expect(page.text.match(/: \d من 5/g)).toEqual([': 5 من 5']);
  expect(page.things.HomeAndConstructionBusiness.aggregateRating).toMatchObject({ ratingValue: 4.3, ratingCount: 3 });
  expect(page.links).toContain('/services/plumber');
});

test("a product's page has its price and stock of the moment, and is linked from the shop", async () => {
  const product = await site.product({ nameAr: 'محبس', costPrice: 200, discount: 10, availableQuantity: 1 });
  const [path, category] = [`/products-details/${product.id}`, `/products-category/${product.categoryId}`];
  expect((await open('/products-category')).links).toContain(category);
  expect((await open(category)).links).toContain(path);
  const page = await open(path);
  expect(page.text).toContain('180 جنيه');
  expect(page.things.Product.offers).toMatchObject({ price: 180, availability: 'https://schema.org/InStock' });
  expect(page.things.Product).not.toHaveProperty('aggregateRating');

  await site.order(await site.customer(), [[product, 1]]);
  expect((await open(path)).things.Product.offers.availability).toBe('https://schema.org/OutOfStock');
});

test("users' text stays text in the body, the attributes and the JSON-LD", async () => {
  const typed = `"></script><!--<i>$&$'</head><div id="root">`;
  const lines = `${typed}\u2028${typed}`;
  await site.asAdmin('PUT /api/admin/settings', { nameAr: typed });
  await site.menuItem({ nameAr: typed, includesAr: typed });
  const product = await site.product({ nameAr: typed, descriptionAr: lines });
  const worker = await site.worker({ displayName: typed });
  await worker.call('PATCH /api/Account/work', { bio: lines });
  await site.finish(await site.customer({ displayName: typed }), worker, { rating: 5, comment: lines });

  const count = (body) => body.match(/<\/script>|<!--|<i>|<\/head>|id="root"|\u2028.*<\/script>/g).length;
  const inShell = count((await open('/index.html')).body);
  const own = [`/workers/${worker.id}`, `/products-details/${product.id}`, '/services/plumber/maadi'];
  for (const path of ['/', '/menu', '/about', '/services/plumber', ...own]) {
    const page = await open(path);
    expect([path, count(page.body)]).toEqual([path, inShell + page.body.split('application/ld+json').length - 1]);
    expect(page.text).toContain(typed);
  }
  expect((await open(own[0])).things.HomeAndConstructionBusiness).toMatchObject({ name: typed, description: lines });
});

test('every visitor gets the same page, and is not sent it again until it changes', async () => {
  const get = (headers = {}) => site.app.http.inject({ url: '/services/carpenter', headers });
  const { body, headers } = await get();
  expect((await get({ 'user-agent': 'Googlebot/2.1', 'accept-language': 'en' })).body).toBe(body);
  expect(await get({ 'if-none-match': headers.etag })).toMatchObject({ statusCode: 304, body: '' });

  await site.worker({ serviceName: 'Carpenter' });
  expect((await get({ 'if-none-match': headers.etag })).statusCode).toBe(200);
});

test("the shell that the service worker keeps, and a private page, hold no page's text", async () => {
  for (const path of ['/index.html', '/Offers/1', '/admin'])
    expect((await open(path)).body).not.toMatch(/class="served"|ld\+json/);
});
