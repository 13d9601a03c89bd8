import { expect, test } from 'vitest';
import { limits } from '../../../contract/rules/limits.ts';
import { PASSWORD } from '../../testing/people.ts';
import { delivery } from '../../testing/shop.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile({}, { hasPhones: true });

const PATH = '/api/Account/addresses';
const pin = { lat: 30.0561, long: 31.3301 };
const inNasrCity = async (more = {}) => ({
  districtId: (await site.district('Nasr City')).id,
  street: '12 شارع عباس العقاد',
  ...more,
});
const savedBy = async (person) => (await person.call(`GET ${PATH}`)).saved;
const streetsOf = async (person) => (await savedBy(person)).map(({ street }) => street);

test('an address is saved, changed and deleted by its owner alone', async () => {
  const [customer, other] = [await site.customer(), await site.customer()];
  const address = await customer.call(`POST ${PATH}`, await inNasrCity({ floor: '3', lat: '٣٠٫٠٥٦١', long: pin.long }));
  expect(address).toMatchObject({ city: 'EG-C', area: 'مدينة نصر', floor: '3', landmark: null, ...pin });
  expect(await savedBy(other)).toEqual([]);

  const changed = await customer.call(`PUT ${PATH}/${address.id}`, { landmark: 'جنب الصيدلية', floor: '' });
  expect(changed).toEqual({ ...address, landmark: 'جنب الصيدلية', floor: null });
  expect(await savedBy(customer)).toEqual([changed]);

  expect((await other.send(`DELETE ${PATH}/${address.id}`)).statusCode).toBe(404);
  await customer.call(`DELETE ${PATH}/${address.id}`);
  expect(await savedBy(customer)).toEqual([]);
});

test('a bad address is refused by its field', async () => {
  const customer = await site.customer();
  const faults = [
    [{ street: ' ' }, 'street'],
    [{ street: 'ش'.repeat(300), landmark: 'ع'.repeat(110) }, 'street'],
    [{ districtId: 999_999 }, 'districtId'],
    [{ districtId: null, city: 'Cairo' }, 'area'],
    [{ lat: pin.lat }, 'long'],
    [{ lat: 48.85, long: 2.35 }, 'lat'],
    [{ lat: pin.long, long: pin.lat }, 'lat'],
  ];
  for (const [fault, name] of faults) {
    const { errors } = await customer.send(`POST ${PATH}`, await inNasrCity(fault));
    expect([fault, Object.keys(errors)]).toEqual([fault, [name]]);
  }
  expect(await savedBy(customer)).toEqual([]);
});

test('an edit overwrites nothing unseen, makes no twin, and takes no street or pin to another district', async () => {
  const customer = await site.customer();
  const { id } = await customer.call(`POST ${PATH}`, await inNasrCity({ floor: '3', ...pin }));
  await customer.call(`POST ${PATH}`, await inNasrCity({ floor: '5' }));
  const edit = (change) => customer.send(`PUT ${PATH}/${id}`, change);

  expect(await edit({ floor: '4', seen: { floor: '2' } })).toMatchObject({
    code: 'edit.conflict',
    data: { floor: '3' },
  });
  expect((await edit({ floor: '٥' })).code).toBe('address.exists');

  const districtId = (await site.district('Dokki')).id;
  expect(Object.keys((await edit({ districtId })).errors)).toEqual(['street']);
  expect((await edit({ districtId, street: '4 شارع مصدق' })).data).toMatchObject({
    city: 'EG-GZ',
    floor: null,
    lat: null,
  });
  expect((await edit({ area: 'عزبة الصفيح', street: '1 شارع الترعة' })).data).toMatchObject({
    districtId: null,
    city: 'EG-GZ',
    area: 'عزبة الصفيح',
  });
});

test('the same door is saved once, however it is typed, and another door is not taken for it', async () => {
  const customer = await site.customer();
  const save = async (more) => (await customer.call(`POST ${PATH}`, await inNasrCity(more))).id;
  const first = await save({ street: '12 شارع أحمد فخري', ...pin });

  expect(await save({ street: '\u200f١٢  شارع احمد فخرى.', floor: '3' })).toBe(first);
  expect(await save({ street: '12 شارع أحمد فخري', floor: 'الدور ٣', landmark: 'جنب الفرن' })).toBe(first);
  expect(await save({ street: '12 شارع أحمد فخري، الدور 3، جنب الفرن' })).toBe(first);
  expect(await savedBy(customer)).toMatchObject([{ street: '12 شارع أحمد فخري', landmark: 'جنب الفرن', ...pin }]);

  await save({ street: '12 شارع أحمد فخري', floor: '4' });
  await save({ street: '1/2 شارع أحمد فخري' });
  await save({ street: '12 شارع أحمد فخري', districtId: (await site.district('Dokki')).id });
  expect(await savedBy(customer)).toHaveLength(4);
});

test('requests, bookings and orders share the addresses, the last used first', async () => {
  const [customer, worker, product] = [await site.customer(), await site.worker(), await site.product()];
  const { districtId } = await inNasrCity();
  const at = (street) => ({ address: street, addressParts: { street } });

  await site.post(customer, { districtId, address: 'من غير حفظ' });
  const job = await site.post(customer, { districtId, ...at('الأول'), ...pin });
  await site.order(customer, [[product, 1]], { shippingAddress: 'التاني', addressParts: { street: 'التاني' } });
  await customer.call(`PATCH /api/requests/${job.id}`, at('التالت'));
  expect(await streetsOf(customer)).toEqual(['التالت', 'التاني', 'الأول']);

  await job.accept(await job.offer(worker), at('الأول'));
  expect(await streetsOf(customer)).toEqual(['الأول', 'التالت', 'التاني']);
  expect((await savedBy(customer))[0]).toMatchObject({ districtId, ...pin });

  const refused = await customer.send(
    'POST /api/requests',
    site.requestForm({ serviceDate: '2020-01-01', ...at('لا') }),
  );
  expect([refused.statusCode, (await savedBy(customer)).length]).toEqual([400, 3]);
});

test('a full list refuses one more, but makes room for the address of a request', async () => {
  const customer = await site.customer();
  const streets = Array.from({ length: limits.savedAddresses }, (_, index) => `شارع ${index}`);
  for (const street of streets) await customer.call(`POST ${PATH}`, await inNasrCity({ street }));
  expect((await customer.send(`POST ${PATH}`, await inNasrCity())).code).toBe('address.tooMany');

  await site.post(customer, { address: 'الجديد', addressParts: { street: 'الجديد' } });
  expect(await streetsOf(customer)).toEqual(['الجديد', ...streets.slice(1).toReversed()]);
});

test("the profile's place is offered, with a district only when the area is just its name", async () => {
  const customer = await site.customer();
  const offeredFor = async (area) => {
    await customer.call('PUT /api/Account/profile', { city: 'Cairo', area, address: '9 شارع النصر' });
    return (await customer.call(`GET ${PATH}`)).fromProfile;
  };
  const { districtId } = await inNasrCity();
  expect(await offeredFor('مدينه نصر')).toEqual({
    districtId,
    city: 'EG-C',
    area: 'مدينة نصر',
    street: '9 شارع النصر',
  });
  expect(await offeredFor('مدينة نصر، خلف النادي')).toMatchObject({ districtId: null, area: 'مدينة نصر، خلف النادي' });
});

test('an order keeps the district, address and pin of its day, and they go with the account', async () => {
  const [customer, product] = [await site.customer(), await site.product()];
  const { districtId, street } = await inNasrCity();
  const place = { districtId, city: 'مدينة نصر', shippingAddress: street, ...pin };
  const order = await site.order(customer, [[product, 1]], { ...place, addressParts: { street } });
  const read = () => site.asAdmin(`GET /api/orders/${order.id}`);

  const [{ id }] = await savedBy(customer);
  await customer.call(`PUT ${PATH}/${id}`, { street: 'شارع تاني', lat: null, long: null });
  expect(await read()).toMatchObject(place);

  await order.byBuyer('cancel');
  await customer.call('POST /api/Account/deletion', { password: PASSWORD });
  expect(await read()).toMatchObject({ districtId: null, lat: null, long: null });
  expect(await site.db.selectFrom('addresses').select('id').where('userId', '=', customer.id).execute()).toEqual([]);
});

test('an address keeps the last word on its lift, until its street changes', async () => {
  const [customer, product] = [await site.customer(), await site.product()];
  const { districtId, street } = await inNasrCity();
  const door = { districtId, city: 'مدينة نصر', shippingAddress: street, addressParts: { street, floor: '4' } };
  for (const [said, kept] of [
    [undefined, null],
    [true, true],
    [false, false],
    [undefined, false],
  ]) {
    const order = await site.order(customer, [[product, 1]], { ...door, hasLift: said });
    expect(await savedBy(customer)).toMatchObject([{ hasLift: kept }]);
    await order.byBuyer('cancel');
  }

  const [{ id }] = await savedBy(customer);
  expect(await customer.call(`PUT ${PATH}/${id}`, { floor: '5' })).toMatchObject({ hasLift: false });
  expect(await customer.call(`PUT ${PATH}/${id}`, { street: 'شارع تاني' })).toMatchObject({ hasLift: null });
});

test("an order is refused when its pin or district is not in its place, and a job's materials take the job's pin", async () => {
  const [customer, worker, product] = [await site.phoneCustomer(), await site.worker(), await site.product()];
  const { districtId } = await inNasrCity();
  await site.fillCart(customer, [[product, 1]]);
  const faultsOf = async (more) =>
    Object.keys((await customer.send('POST /api/orders', { ...delivery, ...more })).errors);
  expect(await faultsOf({ districtId, state: 'Aswan' })).toEqual(['districtId']);
  expect(await faultsOf({ districtId, lat: 24.09, long: 32.9 })).toEqual(['lat']);

  const job = await site.post(customer, { districtId, address: 'شارع الطيران', ...pin });
  const offer = await job.offer(worker, undefined, { materials: [{ productId: product.id, quantity: 1 }] });
  const { orderId } = await job.accept(offer, { materialProductIds: [product.id] });
  expect(await customer.call(`GET /api/orders/${orderId}`)).toMatchObject({ districtId, ...pin, email: '' });
});

test("an area that says more than its district's name keeps its words, and its district at the next use", async () => {
  const [customer, product] = [await site.customer(), await site.product()];
  const { districtId, street } = await inNasrCity();
  const [area, addressParts] = ['مدينة نصر - الحي السابع', { street }];
  await site.post(customer, { area, address: street, addressParts });
  await site.order(customer, [[product, 1]], { state: 'Cairo', city: area, shippingAddress: street, addressParts });
  const saved = await savedBy(customer);
  expect(saved).toMatchObject([{ districtId: null, area }]);
  expect(await (await site.post(customer, { area: saved[0].area })).view()).toMatchObject({ districtId, area });

  await site.post(customer, { area: 'مدينه نصر', address: street, addressParts });
  expect((await savedBy(customer))[0]).toMatchObject({ districtId, area: 'مدينة نصر' });
});

test('a pin or a landmark that is removed while using an address stays removed', async () => {
  const [customer, worker, product] = [await site.customer(), await site.worker(), await site.product()];
  const { districtId, street } = await inNasrCity();
  const whole = { landmark: 'جنب الفرن', ...pin };
  const noPin = { lat: null, long: null };
  const blanks = { lat: '', long: '', addressParts: { street, landmark: '' } };
  const post = (more) => site.post(customer, { districtId, address: street, ...more });
  async function savedAfter(call) {
    await customer.call(`POST ${PATH}`, { districtId, street, ...whole });
    await call();
    return savedBy(customer);
  }

  const order = () => site.order(customer, [[product, 1]], { districtId, city: 'مدينة نصر', ...blanks });
  for (const call of [() => post(blanks), order])
    expect(await savedAfter(call)).toMatchObject([{ landmark: null, ...noPin }]);
  const pinned = await post(pin);
  expect(await savedAfter(() => customer.call(`PATCH ${pinned.path}`, blanks))).toMatchObject([noPin]);

  // Left out, typed afresh, or never on the request: none of these is a removal.
  const unpinned = await post();
  for (const call of [
    () => post({ addressParts: { street } }),
    () => post({ ...blanks, addressParts: { street: '١٢ شارع عباس العقاد', landmark: '' } }),
    async () => unpinned.accept(await unpinned.offer(worker), { address: street, ...blanks }),
  ])
    expect(await savedAfter(call)).toMatchObject([whole]);
});
