import { nameIn } from '../../../contract/rules/lang.ts';
import { toPounds } from '../../../contract/rules/money.ts';
import { unitNameIn } from '../../../contract/rules/shop/product-rules.ts';
import type { Scope } from '../../platform/context.ts';
import { readInBatches } from '../../platform/db/paging.ts';
import type { Sheet } from '../../platform/sheets/write-workbook.ts';
import { template } from './import/columns.ts';
import { writeSaleDate } from './import/date-cells.ts';
import { writeFamily } from './import/families/option-cells.ts';
import { writeTiers } from './import/tier-cells.ts';
import { selectProducts } from './product-rows.ts';

type Cells = Record<keyof typeof template, string | number | null>;

const columns = Object.keys(template) as (keyof Cells)[];

export function productSheet(products: Cells[]): Sheet {
  return {
    name: { ar: 'المنتجات', en: 'Products' },
    headers: Object.values(template),
    rows: products.map((cells) => columns.map((column) => cells[column])),
  };
}

export async function readProductCells({ db, now, lang }: Scope): Promise<Cells[]> {
  const categories = await db.selectFrom('categories').selectAll().execute();
  const categoryNames = new Map(categories.map((category) => [category.id, nameIn(lang, category)]));
  const families = await readInBatches(db.selectFrom('families').selectAll(), (family) => family);
  const familyById = new Map<number | null, (typeof families)[number]>(families.map((family) => [family.id, family]));
  const yesOrNo = (isSo: boolean) => (isSo ? { ar: 'نعم', en: 'yes' } : { ar: 'لا', en: 'no' })[lang];

  return readInBatches(selectProducts({ db, now }).select('optionValues'), (product) => ({
    ...product,
    ...writeFamily(familyById.get(product.familyId), product.optionValues),
    name: product.nameAr,
    category: categoryNames.get(product.categoryId) ?? null,
    price: toPounds(product.listPrice),
    stock: product.onShelf,
    // The import would refuse a bare 0.5, which could mean 0.5% or 50%.
    discount:
      product.discount > 0 && product.discount < 1
        ? `${product.discount.toFixed(8).replace(/0+$/, '')}%`
        : product.discount,
    unit: unitNameIn(lang, product),
    returnable: yesOrNo(product.isReturnable),
    listed: yesOrNo(product.isListed),
    description: product.descriptionAr,
    step: product.quantityStep,
    weight: product.weightKg,
    purchaseCost: product.purchaseCost && toPounds(product.purchaseCost),
    quantityPrices: writeTiers(product.quantityPrices),
    saleStartsAt: product.saleStartsAt && writeSaleDate('saleStartsAt', product.saleStartsAt),
    saleEndsAt: product.saleEndsAt && writeSaleDate('saleEndsAt', product.saleEndsAt),
  }));
}
