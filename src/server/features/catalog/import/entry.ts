import type { ProductChange } from '../../../../contract/api/catalog/admin.ts';
import type { Values } from '../../../../contract/rules/lang.ts';
import { toPiastres } from '../../../../contract/rules/money.ts';
import { discountBetween } from '../../../../contract/rules/shop/product-rules.ts';
import type { GivenFamily } from './families/option-cells.ts';
import type { ImportText } from './import-texts.ts';
import type { Row } from './row.ts';

/** The product details in one row. A detail that the row leaves out stays unchanged. */
export interface Entry extends Omit<ProductChange, 'categoryId'> {
  category?: string;
  stock?: number;
  family?: GivenFamily | null;
}

/** A row that is neither a product nor a mistake, such as a total. */
export interface Skip {
  skip: ImportText;
  values?: Values;
}

/** A format's reader is given all the rows first, since a variant takes details from its parent, wherever that is. */
export type Reader = (rows: Row[]) => (row: Row) => Entry | Skip;

/** The discount that gives exactly the sale price in this column. */
export function discountTo(row: Row, column: string | string[], listPrice: number | undefined): number | undefined {
  const salePrice = row.price(column);
  if (salePrice === undefined || listPrice === undefined) return undefined;
  if (salePrice > listPrice) return row.fail('saleAbovePrice', column);
  return discountBetween(toPiastres(listPrice), toPiastres(salePrice));
}
