import { sql } from 'kysely';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { form, jpeg } from '../../testing/pictures.ts';
import { openPage, pathsInSitemap } from '../../testing/served-pages.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile({ PUBLIC_URL: 'https://example.com' });

const open = (path) => openPage(site, path);
const locations = (path) => pathsInSitemap(site, path);

/** The format and size of a page's picture, which must be the size that the page declares. */
async function pictureOf(page) {
  const picture = sharp((await site.app.http.inject(new URL(page.image).pathname)).rawPayload);
  const { format, width, height } = await picture.metadata();
  expect([page['image:width'], page['image:height']].map(Number)).toEqual([width, height]);
  return { picture, shape: `${format} ${width}×${height}` };
}

test("a product's link shows its name, price and picture, and its name stays text", async () => {
  const product = await site.product({
    nameAr: '"></title><script>$& محبس',
    costPrice: 1250.5,
    descriptionAr: 'نحاس\nأصلي',
  });
  await site.asAdmin(`POST /api/admin/products/${product.id}/photos`, form({ file: jpeg }));
  const page = await open(`/Products-Details/${product.id}/?from=whatsapp`);
  const title = '&#34;&#62;&#60;/title&#62;&#60;script&#62;$&#38; محبس';
  expect(page).toMatchObject({
    statusCode: 200,
    title,
    description: '1,250.50 جنيه. نحاس أصلي',
    url: `https://example.com/products-details/${product.id}`,
  });
  expect(page.body.match(/<title>.*|<meta name="description"/g)).toEqual([
    `<title>${title} | تعامل</title>`,
    '<meta name="description"',
  ]);
  expect((await pictureOf(page)).shape).toBe('jpeg 400×400');

  await product.change({ isListed: false });
  expect(await open(`/products-details/${product.id}`)).toMatchObject({ statusCode: 404, title: 'تعامل' });
});

test("a worker's link has a preview only while the worker is listed", async () => {
  const [worker, applicant] = [await site.worker(), await site.applicant()];
  await worker.call('PUT /api/Account/profile', form({ profileImage: jpeg }));
  const page = await open(`/workers/${worker.id}`);
  expect([page.title, page.description, (await pictureOf(page)).shape]).toEqual([
    'محمود السيد',
    'سبّاك موثّق في القاهرة. جديد',
    'jpeg 400×400',
  ]);
  expect(await locations('/sitemap.xml')).toEqual(expect.arrayContaining(['/', '/terms', `/workers/${worker.id}`]));

  await site.suspend(worker);
  for (const id of [worker.id, applicant.id, 'nobody', '%00'])
    expect(await open(`/workers/${id}`)).toMatchObject({ statusCode: 404, title: 'تعامل' });
  expect((await locations('/sitemap.xml')).filter((path) => /workers|details/.test(path))).toEqual([]);
});

test("a trade's menu is previewed with its prices, and leaves search engines to the trade's page", async () => {
  expect(await open('/menu/1')).toMatchObject({ statusCode: 200, title: 'سبّاك' });

  await site.menuItem({ price: 1250.5 });
  await site.menuItem({ nameAr: 'تسليك' });
  const page = await open('/menu/1?items=1:2');
  expect(page.title).toBe('سبّاك بسعر ثابت');
  expect(page.body).toContain('content="تغيير محبس 1,250.50 جنيه، تسليك 250 جنيه"');
  expect(page.canonical).toBe('https://example.com/services/plumber');
  expect((await locations('/sitemap.xml')).filter((path) => path.startsWith('/menu'))).toEqual(['/menu']);
  for (const id of [999, 'plumber']) expect((await open(`/menu/${id}`)).statusCode).toBe(404);
});

test('the calculators are in the sitemap once they have a product', async () => {
  expect(await locations('/sitemap.xml')).not.toContain('/calculators');
  const { id } = await site.product();
  await site.asAdmin(`PUT /api/admin/products/${id}/calculator`, { role: 'ac', horsepower: 1.5 });
  expect(await locations('/sitemap.xml')).toContain('/calculators');
  expect(await open('/calculators')).toMatchObject({ statusCode: 200, title: 'احسب الكمية' });
});

test("other pages carry the site's own name, and private ones are kept out of search engines", async () => {
  await site.asAdmin('PUT /api/admin/settings', { nameAr: 'صلّحلي' });
  const [front, privatePage] = [await open('/'), await open('/Offers/1')];
  expect([front.title, front.body.includes('noindex')]).toEqual(['صلّحلي', false]);
  expect([privatePage.statusCode, privatePage.title, privatePage.body.includes('noindex')]).toEqual([
    200,
    'صلّحلي',
    true,
  ]);
  expect((await open('/robots.txt')).body).toContain('Sitemap: https://example.com/sitemap.xml');
});

test("the site's picture is wide, with the built-in logo or the operator's in its middle", async () => {
  async function look() {
    const { picture, shape } = await pictureOf(await open('/'));
    const [red, green] = await picture.extract({ left: 600, top: 315, width: 1, height: 1 }).raw().toBuffer();
    return { shape, isRed: red > 200 && green < 50 };
  }
  expect(await look()).toEqual({ shape: 'jpeg 1200×630', isRed: false });

  const redLogo = sharp({ create: { width: 90, height: 30, channels: 3, background: '#f00' } });
  await site.asAdmin('PUT /api/admin/settings/logo', form({ file: await redLogo.png().toBuffer() }));
  expect(await look()).toEqual({ shape: 'jpeg 1200×630', isRed: true });
});

test('a large sitemap comes in parts that hold each page once', async () => {
  const before = await locations('/sitemap.xml');
  await sql`insert into categories (name_ar) select 'قسم' from generate_series(1, 10000)`.execute(site.db);
  const parts = await locations('/sitemap.xml');
  expect(parts).toEqual(['/sitemap.xml?part=1', '/sitemap.xml?part=2']);
  const all = (await Promise.all(parts.map(locations))).flat();
  expect([all.length, new Set(all).size]).toEqual([before.length + 10_000, before.length + 10_000]);
  expect((await open('/sitemap.xml?part=3')).statusCode).toBe(404);
});
