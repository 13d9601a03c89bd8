import { limits } from '../../../../contract/rules/limits.ts';
import { discountTo, type Reader } from './entry.ts';
import { plainText } from './plain-text.ts';
import type { Row } from './row.ts';

/** The last part of the first category: `Tools > Drills, Offers` gives Drills. A comma inside a name is escaped. */
function categoryIn(row: Row): string | undefined {
  const [first = ''] = row.raw('categories').split(/(?<!\\),/);
  return row.name('categories', plainText((first.split('>').at(-1) ?? '').replace(/\\,/g, ',')) ?? '');
}

export const readWooCommerce: Reader = (rows) => {
  // A variation names its parent by SKU, or as `id:44`.
  const parents = new Map(
    rows
      .filter((row) => /variable/i.test(row.raw('type')))
      .flatMap((row) => [row.raw('sku'), `id:${row.raw('id')}`].map((name) => [name.toLowerCase(), row] as const)),
  );
  parents.delete('');

  return (row) => {
    if (/variable|grouped/i.test(row.raw('type')) && row.raw('regularprice') === '') {
      return { skip: 'parent', values: { name: row.raw('name') } };
    }
    const parent = parents.get(row.raw('parent').toLowerCase());
    const family = parent ? [row, parent] : [row];
    const firstOf = (column: string) => family.map((member) => member.raw(column)).find((text) => text !== '');

    if (row.raw('sku') === '' && row.raw('id') === '') row.fail('missing', 'sku');
    const costPrice = row.neededPrice('regularprice');
    const isSoldOut = row.raw('instock') === '0' && row.raw('stock') === '';

    return {
      sku: row.sku('sku') ?? `woo-${row.raw('id')}`.slice(0, limits.skuLength),
      nameAr: row.name('name', plainText(row.raw('name')) ?? ''),
      category: categoryIn(row) ?? (parent && categoryIn(parent)),
      costPrice,
      discount: row.has('saleprice') ? (discountTo(row, 'saleprice', costPrice) ?? 0) : undefined,
      // `parent` means that the variations share one stock count, so none of them gets it.
      stock: isSoldOut ? 0 : row.raw('stock') === 'parent' ? undefined : row.count('stock', 0, limits.stock),
      // 0 is private, and -1 a draft.
      isListed: row.has('published')
        ? family.every((member) => !/^'?(0|-1|false)$/i.test(member.raw('published')))
        : undefined,
      // The export writes a line break as \n.
      descriptionAr: plainText((firstOf('description') ?? firstOf('shortdescription') ?? '').replace(/\\n/g, '\n')),
    };
  };
};
