const OPTIONS = [
  { nameAr: 'الحجم', nameEn: 'Size' },
  { nameAr: 'اللون', nameEn: 'Colour' },
];

let made = 0;

/**
 * Makes a product for each row, and joins them under a size and, if the rows have two values, a colour. A row may end
 * with its product's own details. The family's `products` are in the rows' order.
 */
export async function makeFamily(site, rows, overrides = {}) {
  const members = [];
  for (const row of rows) {
    const product = await site.product(row.find((cell) => typeof cell === 'object'));
    members.push({ productId: product.id, values: row.filter((cell) => typeof cell === 'string') });
  }
  const options = OPTIONS.slice(0, members[0].values.length);
  return site.asAdmin('POST /api/admin/families', {
    nameAr: `دهان ${++made}`,
    nameEn: 'Paint',
    options,
    members,
    ...overrides,
  });
}
