import { limits } from '../../../../contract/rules/limits.ts';
import { toPiastres } from '../../../../contract/rules/money.ts';
import { discounted } from '../../../../contract/rules/shop/product-rules.ts';
import type { SaleEdge } from '../../../../contract/rules/shop/prices/sale-dates.ts';
import type { SideColumn } from './columns.ts';
import { dateOrdersOf, readSaleDate } from './date-cells.ts';
import { discountTo, type Entry, type Reader } from './entry.ts';
import type { Row } from './row.ts';
import { readFamily } from './families/option-cells.ts';
import { readTiers } from './tier-cells.ts';

export const readOwnFormat: Reader = (rows) => {
  const dateOrders = dateOrdersOf(rows);
  return (row) => readRow(row, (edge) => readSaleDate(row, edge, dateOrders));
};

function readRow(row: Row, readDate: (edge: SaleEdge) => string | undefined): Entry {
  if (row.raw('sku') === '') row.fail('missing', 'sku');
  const costPrice = row.price('price');
  const [stated, implied] = [row.discount('discount'), discountTo(row, 'salePrice', costPrice)];

  if (costPrice === undefined && row.faults.length === 0 && row.raw('salePrice') !== '') {
    row.fail('saleAlone', 'salePrice');
  } else if (costPrice !== undefined && stated !== undefined && implied !== undefined) {
    const priceAt = (percent: number) => discounted(toPiastres(costPrice), percent);
    if (priceAt(stated) !== priceAt(implied)) row.fail('saleDisagrees', 'salePrice');
  }

  const minQuantity = row.quantity('minQuantity', 0.001, limits.lineQuantity);
  const quantityPrices = row.clearable('quantityPrices', () => readTiers(row));
  const side = <Value>(column: SideColumn, read: (column: SideColumn) => Value) =>
    row.aside(() => row.clearable(column, read));
  return {
    sku: row.sku('sku'),
    nameAr: row.name('name'),
    nameEn: row.name('nameEn'),
    category: row.name('category'),
    costPrice,
    discount: stated ?? implied,
    stock: row.quantity('stock', 0, limits.stock),
    ...row.unit('unit'),
    minQuantity,
    // A file that knows no steps says "no minimum" with a 1.
    orderType: minQuantity === 1 && !row.has('step') ? 'retail' : undefined,
    quantityStep: row.measure('step', limits.lineQuantity),
    weightKg: side('weight', (column) => row.weight(column)),
    isReturnable: row.flag('returnable'),
    isListed: row.flag('listed'),
    descriptionAr: row.text('description'),
    descriptionEn: row.text('descriptionEn'),
    brand: side('brand', (column) => row.name(column)),
    barcode: side('barcode', (column) => row.barcode(column)),
    purchaseCost: side('purchaseCost', (column) => row.cost(column)),
    quantityPrices: quantityPrices === null ? [] : quantityPrices,
    saleStartsAt: row.clearable('saleStartsAt', readDate),
    saleEndsAt: row.clearable('saleEndsAt', readDate),
    family: readFamily(row),
  };
}
