// Every route that edits stored data keeps to one rule, so they are tested together.
import { describe, expect, test } from 'vitest';
import { makeCoupon } from './testing/merchant/coupons.ts';
import { newIdNumber } from './testing/people.ts';
import { form } from './testing/pictures.ts';
import { siteForFile } from './testing/site.ts';

const site = siteForFile();

const edit = (by, route, read?) => ({ by, route, read: read ?? (() => by.call(route.replace(/^\w+/, 'GET'))) });
const findIn = (by, list, id) => async () => {
  const found = await by.call(`GET ${list}`);
  return (found.items ?? found).find((item) => item.id === id);
};

/** For each: how to make a record, two values for one field, and one for another. */
const records = {
  profile: [
    async () => edit(await site.customer(), 'PUT /api/Account/profile'),
    ['phone', '+201111111111', '+201222222222'],
    ['area', 'الدقي'],
  ],
  work: [
    async () => edit(await site.worker(), 'PATCH /api/Account/work'),
    ['bio', 'سباك', 'سباك قديم'],
    ['cities', ['EG-GZ']],
  ],
  settings: [
    async () => edit(await site.admin(), 'PUT /api/admin/settings', () => site.guest.call('GET /api/site')),
    ['commissionPercent', 7.5, 50],
    ['nameEn', 'Fixers'],
  ],
  'shop settings': [
    async () => edit(await site.admin(), 'PUT /api/admin/shop-settings'),
    ['shippingFee', 35, 3],
    ['sellerDetails', 'سجل 5'],
  ],
  page: [
    async () => edit(await site.admin(), 'PUT /api/admin/pages/conduct'),
    ['textAr', 'أول', 'ثاني'],
    ['textEn', 'New'],
  ],
  product: [
    async () => edit(await site.admin(), `PUT /api/admin/products/${(await site.product()).id}`),
    ['costPrice', 70, 5],
    ['descriptionAr', 'نحاس'],
  ],
  unit: [
    async () => {
      const [admin, { id }] = [await site.admin(), await site.asAdmin('POST /api/admin/units', { nameAr: 'نقلة' })];
      return edit(admin, `PUT /api/admin/units/${id}`, findIn(admin, '/api/admin/units', id));
    },
    ['nameAr', 'عربية', 'بالتة'],
    ['nameEn', 'load'],
  ],
  coupon: [
    async () => edit(await site.admin(), `PUT ${(await makeCoupon(site)).path}`),
    ['percent', 15, 20],
    ['maxUses', 5],
  ],
  category: [
    async () => {
      const { id } = await site.asAdmin('POST /api/admin/categories', { nameAr: 'قسم' });
      return edit(await site.admin(), `PUT /api/admin/categories/${id}`, findIn(site.guest, '/api/categories', id));
    },
    ['nameAr', 'مواسير', 'محابس'],
    ['nameEn', 'Pipes'],
  ],
  trade: [
    async () =>
      edit(
        await site.admin(),
        'PUT /api/admin/services/2',
        findIn(site.guest, '/api/Service/all?includeHidden=true', 2),
      ),
    ['inspectionFee', 120, 12],
    ['isListed', false],
  ],
  district: [
    async () => {
      const [admin, { id }] = [await site.admin(), await site.district('Siwa')];
      return edit(admin, `PUT /api/admin/districts/${id}`, findIn(admin, '/api/admin/districts?city=Matrouh', id));
    },
    ['lat', 29.21, 29.22],
    ['spellings', ['Siwah']],
  ],
  synonyms: [
    async () => {
      const [admin, { id }] = [
        await site.admin(),
        await site.asAdmin('POST /api/admin/synonyms', { words: ['كوع', 'زاوية'] }),
      ];
      return edit(admin, `PATCH /api/admin/synonyms/${id}`, findIn(admin, '/api/admin/synonyms', id));
    },
    ['related', ['وصلة'], ['جلبة']],
    ['words', ['كوع', 'كيعان']],
  ],
  'menu item': [
    async () => {
      const [admin, { id }] = [await site.admin(), await site.menuItem()];
      return edit(admin, `PUT /api/admin/menu/${id}`, findIn(admin, '/api/admin/menu', id));
    },
    ['price', 275, 27],
    ['cityPrices', [{ city: 'EG-GZ', price: 300 }]],
  ],
  promotion: [
    async () => {
      const worker = await site.worker();
      const { id } = await worker.call('POST /api/promotions', site.promotionForm());
      return edit(worker, `PUT /api/promotions/${id}`, findIn(worker, '/api/Account/promotions', id));
    },
    ['price', 250, 25],
    ['title', 'تركيب سخان'],
  ],
  rating: [
    async () => {
      const [customer, { id }] = [await site.customer(), await site.product()];
      await customer.call(`PUT /api/products/${id}/rating`, { rating: 3 });
      return edit(
        customer,
        `PATCH /api/products/${id}/rating`,
        async () => (await customer.call('GET /api/ratings/products')).items[0],
      );
    },
    ['comment', 'متين', 'ضعيف'],
    ['rating', 5],
  ],
  request: [
    async () => {
      const customer = await site.customer();
      return edit(customer, `PATCH ${(await site.post(customer)).path}`);
    },
    ['notes', 'الدور التالت', 'الدور الرابع'],
    ['price', 450],
  ],
};

describe.for(Object.entries(records))('%s', ([, [make, [name, first, second], [otherName, other]]]) => {
  test('edits of two fields both stay, and a second edit of one field is refused until it has seen the first', async () => {
    const { by, route, read } = await make();
    const opened = await read();
    const change = (field, value, seen = opened[field]) => by.send(route, { [field]: value, seen: { [field]: seen } });

    expect([(await change(name, first)).statusCode, (await change(otherName, other)).statusCode]).toEqual([200, 200]);
    expect((await change(name, first)).statusCode, 'sent again, after a lost answer').toBe(200);
    expect(await change(name, second)).toMatchObject({ code: 'edit.conflict', data: { [name]: first } });
    expect(await read()).toMatchObject({ [name]: first, [otherName]: other });

    await change(name, second, first);
    expect(await read()).toMatchObject({ [name]: second, [otherName]: other });
  });
});

test('in a multipart form, `seen` is JSON text', async () => {
  const customer = await site.customer();
  const send = (seen) => customer.send('PUT /api/Account/profile', form({ area: 'الدقي', seen }));
  expect((await send('{"area":"شبرا"}')).code).toBe('edit.conflict');
  expect(Object.keys((await send('{area')).errors)).toEqual(['seen']);
  expect((await send('{"area":"المعادي"}')).data.area).toBe('الدقي');
});

test("two governorates' fees can be edited at once, but not one of them twice", async () => {
  const setFee = async (state, fee) =>
    (await site.admin()).send('PUT /api/admin/shop-settings', {
      shippingFees: [{ state, fee }],
      seen: { [state]: null },
    });
  await setFee('EG-GZ', 20);
  expect((await setFee('EG-KN', 60)).data.shippingFees).toHaveLength(2);
  expect(await setFee('EG-GZ', 2)).toMatchObject({ code: 'edit.conflict', data: { 'EG-GZ': 20 } });
});

test('a stock count is refused if goods have left the shelf since it was read', async () => {
  const product = await site.product();
  await (await site.order(await site.customer(), [[product, 3]])).byAdmin('ship');
  const count = await (
    await site.admin()
  ).send(`PUT /api/admin/products/${product.id}/stock`, { onShelf: 9, seen: { onShelf: 10 } });
  expect([count.code, await product.stock()]).toEqual(['edit.conflict', [7, 7]]);
});

test('an offer that was changed on another device is not put back', async () => {
  const [request, worker] = [await site.post(await site.customer()), await site.worker()];
  await request.offer(worker, 300);
  await request.offer(worker, 400);
  const late = await worker.send(`POST ${request.path}/offers`, { price: 300, message: 'بكرة', seen: { price: 300 } });
  expect([late.code, late.data]).toEqual(['edit.conflict', { price: 400 }]);
});

test('a first offer, a first rating and a removal from the cart do not undo what another device did', async () => {
  const [customer, worker, product] = [await site.customer(), await site.worker(), await site.product()];
  const request = await site.post(customer);
  const offer = (price) => worker.send(`POST ${request.path}/offers`, { price, message: 'بكرة', seen: { id: null } });
  const rate = (rating) => customer.send(`PUT /api/products/${product.id}/rating`, { rating, seen: { rating: null } });
  // The second of each is the first, sent again.
  for (const [send, first, other] of [
    [offer, 500, 300],
    [rate, 5, 1],
  ])
    expect([(await send(first)).success, (await send(first)).success, (await send(other)).code]).toEqual([
      true,
      true,
      'edit.conflict',
    ]);

  await site.fillCart(customer, [[product, 5]]);
  const remove = (seen) => customer.send(`DELETE /api/cart/remove/${product.id}?seenQuantity=${seen}`);
  expect([(await remove(1)).data, (await remove(5)).data, (await remove(5)).data]).toEqual([{ quantity: 5 }, [], []]);
});

test('a booking sheet left open does not put back a street that was corrected elsewhere', async () => {
  const [customer, worker] = [await site.customer(), await site.worker()];
  const request = await site.post(customer);
  const { id, price } = await request.offer(worker);
  await customer.call(`PATCH ${request.path}`, { address: '90 شارع النصر' });
  const address = '9 شارع النصر';
  const late = await customer.send(`POST /api/offers/${id}/accept`, {
    price,
    paymentMethod: 'cash',
    address,
    seen: { address },
  });
  expect([late.code, late.data]).toEqual(['edit.conflict', { address: '90 شارع النصر' }]);
});

test('a change of a request clears only what it names, and passes the checks of a whole form', async () => {
  const [customer, worker] = [await site.customer(), await site.worker()];
  const request = await site.post(customer, { notes: 'الدور التالت', minRating: 3 });
  await request.offer(worker);
  const change = (body) => customer.send(`PATCH ${request.path}`, body);

  expect((await change({ price: 350 })).data).toMatchObject({
    notes: 'الدور التالت',
    address: '9 شارع النصر',
    offerCount: 1,
  });
  expect((await change({ notes: '' })).data).toMatchObject({ notes: null, price: 350, offerCount: 0 });
  expect(Object.keys((await change({ description: '' })).errors)).toEqual(['description']);
  expect(Object.keys((await change({ maxRating: 2 })).errors)).toEqual(['minRating']);
});

test('the calls that replace a whole record still clear what they leave out', async () => {
  const worker = await site.worker();
  await worker.call('PATCH /api/Account/work', { bio: 'سباك' });
  expect(
    (await worker.call('PUT /api/Account/work', { experience: 3, serviceIds: [1], cities: ['Cairo'] })).bio,
  ).toBeNull();
});

test('a mistyped ID number is corrected without new pictures, and a review of the old one no longer applies', async () => {
  const [worker, idNumber] = [await site.applicant(), newIdNumber()];
  const review = `/api/admin/workers/${worker.id}`;
  const { version } = await site.asAdmin(`GET ${review}`);
  expect(await worker.call('POST /api/Account/ids', form({ idNumber }))).toMatchObject({ idNumber, status: 'pending' });
  expect((await (await site.admin()).send(`POST ${review}/approve`, { version })).code).toBe('verification.changed');
});

test("each language of a page has the date of its own text's last change", async () => {
  const dates = () =>
    Promise.all(
      ['ar', 'en'].map(
        async (lang) => (await site.guest.call('GET /api/pages/terms', undefined, { 'accept-language': lang })).savedAt,
      ),
    );
  const first = site.now().toISOString();
  await site.asAdmin('PUT /api/admin/pages/terms', { textAr: 'شروط' });
  expect(await dates()).toEqual([first, null]);
  await site.pass(60_000);
  await site.asAdmin('PUT /api/admin/pages/terms', { textAr: 'شروط', textEn: 'Terms' });
  expect(await dates()).toEqual([first, site.now().toISOString()]);
});
