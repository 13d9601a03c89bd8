import { expect, test } from 'vitest';
import { PASSWORD } from '../../testing/people.ts';
import { openPage, pathsInSitemap } from '../../testing/served-pages.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile({ PUBLIC_URL: 'https://example.com' });

const open = (path) => openPage(site, path);
const statusAt = async (path) => (await open(path)).statusCode;

async function workerIn(nameEn, radiusKm, more = {}) {
  const worker = await site.worker(more);
  await worker.call('PUT /api/Account/reach', { districtId: (await site.district(nameEn)).id, radiusKm });
  return worker;
}

test('a trade with nobody has a page that offers the request form, and claims nothing', async () => {
  const page = await open('/services/painter');
  expect(page).toMatchObject({ statusCode: 200, canonical: 'https://example.com/services/painter' });
  expect(page.links).toContain('/add-service-request?service=painter');
  expect(page.body).not.toContain('<h2>');
  expect(Object.keys(page.things)).toEqual(['Service', 'BreadcrumbList']);
  expect(page.things.Service).not.toHaveProperty('offers');
  expect(await pathsInSitemap(site)).toContain('/services/painter');
});

test('a crawler goes from the landing page to plumbers in Nasr City, and gets workers, prices and ratings', async () => {
  const item = await site.menuItem({ nameAr: 'تغيير خلاط', price: 250, cityPrices: [{ city: 'EG-C', price: 310.5 }] });
  await site.menuItem({ nameAr: 'مخفية', isListed: false });
  const near = await workerIn('Heliopolis', 15, { displayName: 'سامح القريب' });
  await workerIn('Hurghada', 10, { displayName: 'عادل البعيد' });
  await workerIn('Nasr City', 10, { displayName: 'هاني النجار', serviceName: 'Carpenter' });
  await site.finish(await site.customer(), near, { area: 'مصر الجديدة', rating: 4, comment: 'شغل نضيف' });

  expect((await open('/')).links).toContain('/services/plumber');
  const trade = await open('/services/plumber');
  expect(trade.links).toContain('/services/plumber/nasr-city');
  expect(trade.text).toMatch(/250 جنيه[^]*السعر بيختلف[^]*عادل البعيد/);

  const page = await open('/Services/Plumber/Nasr-City/?from=search');
  expect(page).toMatchObject({
    statusCode: 200,
    title: 'سبّاك في مدينة نصر، القاهرة',
    description: expect.stringContaining('تغيير خلاط 310.50 جنيه'),
    canonical: 'https://example.com/services/plumber/nasr-city',
  });
  expect(page.text).toMatch(/310.50 جنيه[^]*سامح القريب[^]*جديد[^]*منى: 4 من 5[^]*شغل نضيف/);
  expect(page.body).not.toMatch(/عادل البعيد|هاني النجار|مخفية|1198765432|1012345678|شارع النصر|أحمد علي/);
  const { id } = await site.district('Nasr City');
  expect(page.links).toEqual(
    expect.arrayContaining([
      `/menu/1?districtId=${id}`,
      `/menu/1?items=${item.id}&districtId=${id}`,
      `/workers/${near.id}`,
      '/services/plumber/heliopolis',
    ]),
  );
  expect(page.things.Service.offers).toEqual([
    { '@type': 'Offer', name: 'تغيير خلاط', price: 310.5, priceCurrency: 'EGP' },
  ]);
  expect(page.things.ItemList.itemListElement).toMatchObject([{ item: `https://example.com/workers/${near.id}` }]);

  const route = 'GET /api/trade-pages/plumber?district=nasr-city';
  expect((await site.guest.send(route, undefined, { 'accept-language': 'en' })).data).toMatchObject({
    trade: { name: 'Plumber' },
    district: { name: 'Nasr City' },
  });
});

test('the districts with a page are exactly those where a request would match', async () => {
  const electrician = { serviceName: 'Electrician' };
  await workerIn('Dokki', 6, electrician);
  await workerIn('Dokki', 2, electrician);
  await site.suspend(await workerIn('Dokki', 40, electrician));
  await site.worker({ ...electrician, city: 'Suez', area: 'الأربعين' });
  await site.applicant({ ...electrician, city: 'Giza', area: 'الدقي' });

  const matching = [];
  for (const { id, city } of await site.guest.call('GET /api/districts')) {
    if (!['EG-C', 'EG-GZ', 'EG-SUZ'].includes(city)) continue;
    const query = `serviceId=2&districtId=${id}&minRating=0&maxRating=5`;
    if ((await site.guest.call(`GET /api/workers/matching?${query}`)).count > 0) matching.push(id);
  }
  const { districts } = await site.guest.call('GET /api/trade-pages/electrician');
  expect(districts.map(({ id }) => id)).toEqual(matching);
  expect(new Set(districts.map(({ city }) => city)).size).toBe(3);

  const expected = districts.map(({ slug }) => `/services/electrician/${slug}`).toSorted();
  const inTrade = (all) => all.filter((path) => path.startsWith('/services/electrician/')).toSorted();
  expect(inTrade(await pathsInSitemap(site))).toEqual(expected);
  expect(inTrade((await open('/services/electrician')).links)).toEqual(expected);
});

test("a district's page goes with its last worker, and still leads somewhere", async () => {
  const path = '/services/builder/maadi';
  expect(await statusAt(path)).toBe(404);
  const builder = { serviceName: 'builder' };
  const [suspended, deleted] = [await workerIn('Maadi', 1, builder), await workerIn('Maadi', 1, builder)];
  await site.suspend(suspended);
  expect((await open(path)).links.filter((to) => to.startsWith('/workers/'))).toEqual([`/workers/${deleted.id}`]);

  await deleted.call('POST /api/Account/deletion', { password: PASSWORD });
  const page = await open(path);
  expect(page).toMatchObject({ statusCode: 404, canonical: undefined, things: {} });
  expect(page.links).toContain('/services');
  expect(await pathsInSitemap(site)).not.toContain(path);
  expect((await site.guest.send('GET /api/trade-pages/builder?district=maadi')).statusCode).toBe(404);
});

test('an address outlasts a renaming, and a hidden trade or district has no page', async () => {
  const trade = await site.asAdmin('POST /api/admin/services', { nameAr: 'حدّاد', nameEn: 'Smith', inspectionFee: 50 });
  const district = await site.district('Helwan');
  await workerIn('Helwan', 1, { serviceName: 'Smith' });
  const changeTrade = (change) => site.asAdmin(`PUT /api/admin/services/${trade.id}`, change);
  const changeDistrict = (change) => site.asAdmin(`PUT /api/admin/districts/${district.id}`, change);
  const listed = async () => (await pathsInSitemap(site)).filter((path) => path.includes('smith'));

  await changeTrade({ nameAr: 'فني حدادة', nameEn: 'Metalworker' });
  await changeDistrict({ nameAr: 'حلوان البلد', nameEn: 'Helwan Town' });
  expect((await open('/services/smith/helwan')).title).toBe('فني حدادة في حلوان البلد، القاهرة');

  await changeDistrict({ isListed: false });
  expect([await statusAt('/services/smith/helwan'), await listed()]).toEqual([404, ['/services/smith']]);
  await changeDistrict({ isListed: true });
  await changeTrade({ isListed: false });
  expect([await statusAt('/services/smith'), await statusAt('/services/smith/helwan')]).toEqual([404, 404]);
  expect(await listed()).toEqual([]);
});

test('a new district gets an address of its own, whatever its name', async () => {
  const add = (nameAr, nameEn) =>
    site.asAdmin('POST /api/admin/districts', { city: 'Luxor', nameAr, nameEn, lat: 25.7, long: 32.6 });
  const added = [await add('أولى', "Sa'd's Côte (East)"), await add('تانية', 'Nasr City'), await add('تالتة', 'رابعة')];
  await site.worker({ serviceName: 'ac', city: 'Luxor', area: 'الكرنك' });
  const { districts } = await site.guest.call('GET /api/trade-pages/ac');
  expect(districts.slice(-3).map(({ slug }) => slug)).toEqual([
    'sads-c-te-east',
    `nasr-city-${added[1].id}`,
    `district-${added[2].id}`,
  ]);
});

test.each(['nobody', 'plumber/nowhere', 'plumber/nasr-city/more', 'plumber//', '%00', 'constructor', "plumber/'--"])(
  '/services/%s is not found',
  async (rest) => expect(await statusAt(`/services/${rest}`)).toBe(404),
);
