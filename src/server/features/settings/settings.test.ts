import sharp from 'sharp';
import { expect, test } from 'vitest';
import { consoleMailer } from '../../platform/mail/mailer.ts';
import { form, jpeg } from '../../testing/pictures.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();

const change = async (settings) => (await site.admin()).send('PUT /api/admin/settings', settings);

test('a new store has the six trades, named in the language asked for', async () => {
  const services = await site.guest.call('GET /api/Service/all', undefined, { 'accept-language': 'en' });
  expect(services).toHaveLength(6);
  expect(services[0]).toMatchObject({ id: 1, name: 'Plumber', nameAr: 'سبّاك', nameEn: 'Plumber' });
});

test('settings change as given, or not at all', async () => {
  await change({
    nameEn: 'Fixers',
    contactPhone: '١٩٩٩٩',
    contactEmail: 'Hi@Example.com',
    inspectionFees: [{ serviceId: 2, fee: '١٥٠' }],
  });
  await change({ contactEmail: '' });
  expect((await change({ nameEn: 'Lost', inspectionFees: [{ serviceId: 99, fee: 5 }] })).statusCode).toBe(400);
  expect((await change({ commissionPercent: 101 })).errors).toHaveProperty('commissionPercent');

  expect(await site.guest.call('GET /api/site')).toMatchObject({
    nameAr: 'تعامل',
    nameEn: 'Fixers',
    contactPhone: '19999',
    contactEmail: null,
    commissionPercent: 0,
  });
  expect((await site.guest.call('GET /api/Service/all'))[1].inspectionFee).toBe(150);
});

test('commission is fixed on a job when it is booked, and is shown to the worker alone', async () => {
  const [customer, worker] = [await site.customer(), await site.worker()];
  await change({ commissionPercent: '٧٫٥' });
  const job = await site.book(customer, worker);
  await change({ commissionPercent: 20 });
  expect([(await job.view(worker)).commission, (await job.view()).commission]).toEqual([22.5, null]);
});

test('a trade is added, renamed and hidden, and its jobs go on', async () => {
  const [admin, customer] = [await site.admin(), await site.customer()];
  const smith = { nameAr: 'حدّاد', nameEn: 'Metal worker', inspectionFee: '١٢٠' };
  const add = (more) => admin.send('POST /api/admin/services', form({ ...smith, ...more }));
  for (const [field, name] of [
    ['nameAr', 'سباك'],
    ['nameEn', 'AC'],
    ['nameEn', 'لحام'],
    ['nameAr', '؟'],
  ])
    expect(Object.keys((await add({ [field]: name })).errors)).toEqual([field]);

  const { id, slug, image } = (await add({ image: jpeg })).data;
  expect([slug, (await site.guest.send(`GET ${image}`)).statusCode]).toEqual(['metal-worker', 200]);
  const job = await site.post(customer, { serviceName: 'حداد' });
  await admin.call(`PUT /api/admin/services/${id}`, { ...smith, nameEn: 'Smith', isListed: false });

  const names = async (query = '') =>
    (await site.guest.call(`GET /api/Service/all${query}`)).map(({ nameEn }) => nameEn);
  expect([(await names()).length, (await names('?includeHidden=true')).at(-1)]).toEqual([6, 'Smith']);
  const request = site.requestForm({ serviceName: 'Metal worker', price: 400 });
  expect((await customer.send('POST /api/requests', request)).errors).toHaveProperty('serviceName');
  expect((await customer.call(`PUT ${job.path}`, request)).price).toBe(400);
});

test("a logo becomes the app's icon, and its files are deleted with it", async () => {
  const icons = async () => JSON.parse(await site.guest.call('GET /api/manifest')).icons;
  const { logo } = await site.asAdmin('PUT /api/admin/settings/logo', form({ file: jpeg }));
  const { src, sizes } = (await icons()).at(-1);
  const { width, height, format } = await sharp(await site.guest.call(`GET ${src}`)).metadata();
  expect([`${width}x${height}`, format]).toEqual([sizes, 'png']);

  expect((await site.asAdmin('DELETE /api/admin/settings/logo')).logo).toBeNull();
  await site.settle();
  for (const url of [logo, src]) expect((await site.guest.send(`GET ${url}`)).statusCode).toBe(404);
  expect((await icons()).at(-1).src).toBe('/icon-512.png');
});

test('a consent names the text that was current at registration, and that text can still be read', async () => {
  const read = async (query = '') =>
    (await site.guest.call(`GET /api/pages/terms${query}`, undefined, { 'accept-language': 'en' })).text;
  const agreed = async ({ id }) =>
    (await site.asAdmin(`GET /api/admin/people/${id}`)).consents.find(({ page }) => page === 'terms').version;
  await change({ nameEn: 'Fix$&ers' });
  const early = await site.customer();
  await site.asAdmin('PUT /api/admin/pages/terms', { textAr: 'شروط {site}', textEn: '# New\r\nterms of {site}' });

  expect(await read()).toBe('# New\nterms of Fix$&ers');
  expect(await read(`?version=${await agreed(await site.customer())}`)).toBe(await read());
  expect(await read(`?version=${await agreed(early)}`)).toMatch(/^By making an account on Fix\$&ers you agree/);
});

test('a test mail says why it could not be sent', async () => {
  const { runtime } = site.app;
  const [admin, { mailer }] = [await site.admin(), runtime];
  const send = () => admin.send('POST /api/admin/settings/test-mail');
  await site.settle();
  runtime.mailer = consoleMailer;
  expect((await send()).code).toBe('mail.notSet');
  runtime.mailer = () => Promise.reject(new Error('535 Bad password'));
  expect((await send()).message).toContain('535 Bad password');
  runtime.mailer = mailer;
  expect((await site.asAdmin('GET /api/admin/checklist')).steps.mail).toBe(false);
});

test.each([
  ['ar', /واتساب أو الرسائل القصيرة.*عناوينك المحفوظة.*مواعيد عمل.*رابط الزيارة.*الاستضافة والبريد وواتساب/s],
  ['en', /by WhatsApp or SMS.*Your saved addresses.*worker's hours.*visit's link.*hosting, mail, WhatsApp/s],
])(
  'the starting privacy policy covers phone messages, saved addresses, calendars and shared links in %s',
  async (lang, text) => {
    const page = await site.guest.call('GET /api/pages/privacy', undefined, { 'accept-language': lang });
    expect(page).toMatchObject({ text: expect.stringMatching(text), savedAt: null });
  },
);

test.each([
  ['ar', /سجّلك أحد فريقنا.*إذا اتصلت بنا.*إيصالات سداد العمولة.*مرات دخولك.*ملاحظات عن حساب/s],
  ['en', /enrols you.*If you phone us.*for commission.*Your logins.*notes on an account/s],
])('the starting privacy policy covers enrolment, callers, receipts, logins and notes in %s', async (lang, text) => {
  expect((await site.guest.call('GET /api/pages/privacy', undefined, { 'accept-language': lang })).text).toMatch(text);
});

test.each([
  ['ar', /قايمة أسعارنا.*مستعجل.*ولأي شغل تاني.*بيخدموا منطقتك.*حدّد مواعيد شغلك/s],
  ['en', /on our menu.*Urgent.*For any other work.*serve your area.*Set your hours/s],
])('the starting "About" page tells of all three ways to hire in %s', async (lang, text) => {
  expect((await site.guest.call('GET /api/pages/about', undefined, { 'accept-language': lang })).text).toMatch(text);
});
