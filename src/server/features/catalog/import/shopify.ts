import { limits } from '../../../../contract/rules/limits.ts';
import { discountTo, type Reader } from './entry.ts';
import { plainText } from './plain-text.ts';
import type { Row } from './row.ts';

// Each column under its older name and its newer one.
const HANDLE = ['handle', 'urlhandle'];
const SKU = ['variantsku', 'sku'];
const PRICE = ['variantprice', 'price'];
const COMPARE_AT = ['variantcompareatprice', 'compareatprice'];
const STOCK = ['variantinventoryqty', 'inventoryquantity'];
const BODY = ['bodyhtml', 'description'];
const PUBLISHED = ['published', 'publishedononlinestore'];

function optionsOf(row: Row): string[] {
  return [1, 2, 3].map((index) => row.raw(`option${index}value`)).filter((value) => !/^(default title)?$/i.test(value));
}

export const readShopify: Reader = (rows) => {
  // Only the first row of a handle has its title and the rest.
  const titled = new Map(rows.filter((row) => row.raw('title') !== '').map((row) => [row.raw(HANDLE), row]));

  return (row) => {
    const options = optionsOf(row);
    const isOnlyPicture =
      row.raw(HANDLE) && !row.raw('title') && !row.raw(PRICE) && !row.raw(SKU) && options.length === 0;
    if (isOnlyPicture) return { skip: 'pictureRow' };

    const head = row.raw('title') ? row : (titled.get(row.raw(HANDLE)) ?? row);
    if (!row.raw(HANDLE) && !row.raw(SKU)) row.fail('missing', HANDLE);

    const price = row.neededPrice(PRICE);
    const compareAt = /^[0.,]*$/.test(row.raw(COMPARE_AT)) ? undefined : row.price(COMPARE_AT);
    const isOnSale = price !== undefined && compareAt !== undefined && compareAt > price;
    const isHidden = /^false$/i.test(head.raw(PUBLISHED)) || /^(draft|archived)$/i.test(head.raw('status'));
    const category = head.raw('type') || (head.raw('productcategory').split('>').at(-1) ?? '');

    return {
      // Many shops set no SKUs. The handle and the options stay the same from one export to the next.
      sku: row.sku(SKU) ?? row.text(HANDLE, limits.skuLength, [row.raw(HANDLE), ...options].join('-')),
      nameAr: head.raw('title') ? row.name('title', [head.raw('title'), ...options].join(' - ')) : undefined,
      category: row.name('type', category),
      costPrice: isOnSale ? compareAt : price,
      // Shopify's price is the final price, so any earlier discount is cleared, even if the file has no other price.
      discount: isOnSale ? discountTo(row, PRICE, compareAt) : 0,
      stock: row.count(STOCK, 0, limits.stock),
      isListed: row.has([...PUBLISHED, 'status']) ? !isHidden : undefined,
      descriptionAr: plainText(head.raw(BODY)),
    };
  };
};
