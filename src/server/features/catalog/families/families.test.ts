import { describe, expect, test } from 'vitest';
import { makeFamily } from '../../../testing/merchant/families.ts';
import { form, jpeg } from '../../../testing/pictures.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();

const shown = (id, lang = 'ar') => site.guest.call(`GET /api/products/${id}`, undefined, { 'accept-language': lang });
const asAdmin = async (route, body) => (await site.admin()).send(route, body);
const pathOf = ({ id }) => `/api/admin/families/${id}`;
const size = [{ nameAr: 'الحجم' }];

describe('what buyers see', () => {
  test("every variant, in the family's order and the caller's language", async () => {
    const options = [
      { nameAr: 'الحجم', nameEn: 'Size', values: [{ nameAr: '1 لتر', nameEn: '1 L' }, { nameAr: 'لا أحد' }] },
      { nameAr: 'اللون', nameEn: 'Colour', values: [{ nameAr: 'أزرق', nameEn: 'Blue', swatch: '1E66D0' }] },
    ];
    const rows = [
      ['3 لتر', 'ازرق', { costPrice: 320, availableQuantity: 0 }],
      ['١ لتر', 'أزرق', { costPrice: 120, discount: 10 }],
    ];
    const { id, products } = await makeFamily(site, rows, { options });

    const { family, variants } = await shown(products[0].id, 'en');
    expect(family).toMatchObject({ id, name: 'Paint' });
    expect(family.options).toEqual([
      {
        name: 'Size',
        values: [
          { name: '1 L', swatch: null },
          { name: '3 لتر', swatch: null },
        ],
      },
      { name: 'Colour', values: [{ name: 'Blue', swatch: '#1e66d0' }] },
    ]);
    expect(variants).toMatchObject([
      { id: products[1].id, options: { Size: '1 L', Colour: 'Blue' }, price: 108, discount: 10, isAvailable: true },
      { id: products[0].id, options: { Size: '3 لتر', Colour: 'Blue' }, price: 320, isAvailable: false },
    ]);
    expect(await shown((await site.product()).id)).toMatchObject({ family: null, variants: [] });
  });

  test('two options may share a value, and 1.5 is not 15', async () => {
    const options = [{ nameAr: 'العرض' }, { nameAr: 'الطول' }];
    const { products } = await makeFamily(
      site,
      [
        ['60', '60'],
        ['1.5', '60'],
        ['15', '60'],
      ],
      { options },
    );
    expect((await shown(products[0].id)).variants.map((variant) => variant.options)).toEqual([
      { العرض: '60', الطول: '60' },
      { العرض: '1.5', الطول: '60' },
      { العرض: '15', الطول: '60' },
    ]);
  });

  test('nothing of a hidden member: not its value, its price or its ratings', async () => {
    const { products } = await makeFamily(site, [['صغير'], ['وسط'], ['سرّي', { costPrice: 777 }]]);
    const customer = await site.customer();
    for (const [index, rating] of [5, 4, 1].entries())
      await customer.call(`PUT /api/products/${products[index].id}/rating`, { rating });
    await site.asAdmin(`PUT /api/admin/products/${products[2].id}`, { isListed: false });

    const product = await shown(products[0].id);
    expect(JSON.stringify([product.family, product.variants])).not.toMatch(/سرّي|777/);
    expect(product).toMatchObject({ rating: 5, family: { rating: 4.5, ratingCount: 2 } });
    expect(JSON.stringify(await site.guest.call('GET /api/products/facets'))).not.toContain('سرّي');

    const ratings = async ({ id }, query) => (await site.guest.call(`GET /api/products/${id}/ratings?${query}`)).total;
    expect(await ratings(products[0], '')).toBe(1);
    expect(await ratings(products[0], 'wholeFamily=true')).toBe(2);
    expect(await ratings(products[2], 'wholeFamily=true')).toBe(0);
  });
});

describe('making and changing a family', () => {
  test('what cannot be a family is refused, with its reason', async () => {
    const [{ id: one }, { id: other }] = [await site.product(), await site.product()];
    const faults = async (members, options = size) => {
      const body = {
        nameAr: 'دهان',
        options,
        members: members.map(([productId, ...values]) => ({ productId, values })),
      };
      const { statusCode, errors } = await asAdmin('POST /api/admin/families', body);
      expect(statusCode).toBe(400);
      return errors;
    };

    expect(
      (
        await faults([
          [one, '3 لتر'],
          [other, '٣لتر'],
        ])
      ).members,
    ).toContain('القيم نفسها');
    expect((await faults([[one, 'أ', 'ب']])).members).toContain('قيمة واحدة');
    expect((await faults([[2 ** 30, 'أ']])).members).toContain('حُذف');
    expect(
      await faults([
        [one, 'أ'],
        [one, 'ب'],
      ]),
    ).toHaveProperty('members');
    expect(await faults([])).toHaveProperty('members');
    expect(Object.keys(await faults([[one, ' ']]))).toEqual(['members.0.values.0']);
    expect((await faults([[one, 'أ', 'ب']], [...size, { nameAr: 'Size', nameEn: 'الحجم' }])).options).toContain(
      'الاسم نفسه',
    );
    expect(
      Object.keys(await faults([[one, 'أ']], [{ ...size[0], values: [{ nameAr: 'أ', swatch: 'url(x)' }] }])),
    ).toEqual(['options.0.values.0.swatch']);
    expect((await shown(one)).family).toBeNull();
  });

  test('two families cannot share a name, and a name cannot hold the signs that part them in a spreadsheet', async () => {
    const [first, second] = [
      await makeFamily(site, [['صغير']], { nameAr: 'ورنيش مائي' }),
      await makeFamily(site, [['صغير']]),
    ];
    const faults = async (change) => (await asAdmin(`PUT ${pathOf(second)}`, change)).errors;
    expect(await faults({ nameAr: 'ورنيش  مائى' })).toHaveProperty('nameAr');
    expect(await faults({ options: [{ nameAr: 'الحجم: لتر' }] })).toHaveProperty('options');
    expect((await site.asAdmin(`PUT ${pathOf(first)}`, { nameAr: 'ورنيش مائى' })).nameAr).toBe('ورنيش مائى');
  });

  test('a product is in one family at most', async () => {
    const { members, products } = await makeFamily(site, [['صغير']]);
    const refusal = await asAdmin('POST /api/admin/families', { nameAr: 'أخرى', options: size, members });
    expect(refusal).toMatchObject({ code: 'family.productTaken', message: expect.stringContaining(products[0].name) });
  });

  test('members swap values, and one that is left out stands alone again', async () => {
    const family = await makeFamily(site, [['صغير'], ['وسط'], ['كبير']]);
    const [first, second, third] = family.members;
    const members = [
      { ...first, values: second.values },
      { ...second, values: first.values },
    ];
    const saved = await site.asAdmin(`PUT ${pathOf(family)}`, { members });

    expect(saved).toMatchObject({ nameEn: 'Paint', members });
    expect(saved.options[0].values.map(({ nameAr }) => nameAr)).toEqual(['صغير', 'وسط']);
    expect((await shown(third.productId)).family).toBeNull();
  });

  test('an edit does not drop a member that its sender has not seen', async () => {
    const family = await makeFamily(site, [['صغير']]);
    const members = [...family.members, { productId: (await site.product()).id, values: ['كبير'] }];
    await site.asAdmin(`PUT ${pathOf(family)}`, { members });

    const stale = { members: [{ ...members[0], values: ['وسط'] }], seen: { members: family.members } };
    expect(await asAdmin(`PUT ${pathOf(family)}`, stale)).toMatchObject({ code: 'edit.conflict', data: { members } });
    const renamed = await site.asAdmin(`PUT ${pathOf(family)}`, { nameAr: 'لاكيه', seen: { nameAr: family.nameAr } });
    expect(renamed).toMatchObject({ nameAr: 'لاكيه', members });
  });

  test('a family outlives a deleted member, ends with its last, and leaves its products when dissolved', async () => {
    const family = await makeFamily(site, [['صغير'], ['كبير']]);
    await site.asAdmin(`DELETE /api/admin/products/${family.products[0].id}`);
    expect((await shown(family.products[1].id)).family.options[0].values).toEqual([{ name: 'كبير', swatch: null }]);
    await site.asAdmin(`DELETE /api/admin/products/${family.products[1].id}`);
    expect((await asAdmin(`GET ${pathOf(family)}`)).statusCode).toBe(404);

    const dissolved = await makeFamily(site, [['صغير', { nameAr: 'غراء' }], ['كبير']]);
    expect((await site.asAdmin('GET /api/admin/families?q=غراء')).items).toMatchObject([
      { id: dissolved.id, optionNames: ['الحجم'], memberCount: 2 },
    ]);
    await site.asAdmin(`DELETE ${pathOf(dissolved)}`);
    expect(await shown(dissolved.products[0].id)).toMatchObject({ family: null, variants: [] });
    expect((await site.asAdmin('GET /api/admin/families?q=غراء')).total).toBe(0);
  });
});

describe('a variant copied from a member', () => {
  const quantityPrices = [{ minQuantity: 10, price: 90 }];
  const copy = (source, more) => ({
    copyOf: source.id,
    values: ['كبير'],
    nameAr: 'كابل كبير',
    costPrice: 100,
    availableQuantity: 2.5,
    ...more,
  });

  test('takes its details and a copy of its photos, but not what identifies it', async () => {
    const details = {
      nameEn: 'Cable',
      barcode: '6221234567891',
      brand: 'نور',
      quantityStep: 0.5,
      costPrice: 100,
      quantityPrices,
    };
    const family = await makeFamily(site, [['صغير', details]]);
    const source = await site.asAdmin(`POST /api/admin/products/${family.products[0].id}/photos`, form({ file: jpeg }));

    const alike = await site.asAdmin(`POST ${pathOf(family)}/variants`, copy(source));
    expect(alike).toMatchObject({ familyId: family.id, brand: 'نور', quantityStep: 0.5, quantityPrices, onShelf: 2.5 });
    expect(alike).toMatchObject({ nameEn: null, barcode: null, sku: expect.not.stringContaining(source.sku) });
    const dearer = await site.asAdmin(
      `POST ${pathOf(family)}/variants`,
      copy(source, { values: ['ضخم'], costPrice: 900 }),
    );
    expect(dearer.quantityPrices).toEqual([]);

    await site.asAdmin(`DELETE /api/admin/products/${source.id}`);
    await site.settle();
    expect((await site.guest.send(`GET ${alike.coverImage[0]}`)).statusCode).toBe(200);
  });

  test('leaves no product behind when it is refused', async () => {
    const family = await makeFamily(site, [['كبير']]);
    const stranger = await site.product();
    const count = async () => (await site.asAdmin('GET /api/admin/products')).total;
    const before = await count();

    const add = async (source) =>
      (await asAdmin(`POST ${pathOf(family)}/variants`, copy(source, { availableQuantity: 2 }))).errors;
    expect(await add(family.products[0])).toEqual({ members: expect.stringContaining('القيم نفسها') });
    expect(await add(stranger)).toHaveProperty('copyOf');
    expect(await count()).toBe(before);
  });
});
