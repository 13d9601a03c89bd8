// The headers that the import knows, and how it finds them.
import { foldName } from '../../../../contract/rules/input.ts';
import type { Bilingual } from '../../../../contract/rules/lang.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Cell, Rows } from './sheets/table.ts';

/** Our own template, in the order in which an export writes it. */
export const template = {
  sku: { ar: 'الكود', en: 'sku' },
  name: { ar: 'الاسم', en: 'name' },
  category: { ar: 'القسم', en: 'category' },
  price: { ar: 'السعر', en: 'price' },
  stock: { ar: 'المخزون', en: 'stock' },
  discount: { ar: 'الخصم %', en: 'discount %' },
  unit: { ar: 'الوحدة', en: 'unit' },
  minQuantity: { ar: 'أقل كمية', en: 'min quantity' },
  returnable: { ar: 'قابل للإرجاع', en: 'returnable' },
  listed: { ar: 'معروض', en: 'listed' },
  nameEn: { ar: 'الاسم بالإنجليزية', en: 'english name' },
  description: { ar: 'الوصف', en: 'description' },
  descriptionEn: { ar: 'الوصف بالإنجليزية', en: 'english description' },
  brand: { ar: 'الماركة', en: 'brand' },
  barcode: { ar: 'الباركود', en: 'barcode' },
  step: { ar: 'خطوة البيع', en: 'step' },
  weight: { ar: 'الوزن (كجم)', en: 'weight (kg)' },
  purchaseCost: { ar: 'سعر الشراء', en: 'purchase cost' },
  quantityPrices: { ar: 'أسعار الكميات', en: 'quantity prices' },
  saleStartsAt: { ar: 'بداية الخصم', en: 'sale starts' },
  saleEndsAt: { ar: 'نهاية الخصم', en: 'sale ends' },
  family: { ar: 'عائلة المنتج', en: 'variant family' },
  options: { ar: 'خيارات المنتج', en: 'variant options' },
  familyEn: { ar: 'العائلة بالإنجليزية', en: 'english family' },
  optionsEn: { ar: 'الخيارات بالإنجليزية', en: 'english options' },
  optionOrder: { ar: 'ترتيب الخيارات', en: 'option order' },
} satisfies Record<string, Bilingual>;

const otherNames: Record<keyof typeof template | 'salePrice', string[]> = {
  sku: [
    'code',
    'product code',
    'item code',
    'product sku',
    'الرمز',
    'كود المنتج',
    'رمز المنتج',
    'كود الصنف',
    'رقم الصنف',
  ],
  name: [
    'name ar',
    'arabic name',
    'product',
    'product name',
    'title',
    'المنتج',
    'الصنف',
    'اسم المنتج',
    'اسم الصنف',
    'الاسم بالعربية',
  ],
  category: ['categories', 'category name', 'الفئة', 'التصنيف', 'المجموعة'],
  price: ['regular price', 'list price', 'unit price', 'سعر الوحدة', 'سعر البيع', 'السعر قبل الخصم', 'الثمن'],
  stock: ['quantity', 'qty', 'on shelf', 'stock quantity', 'available quantity', 'الكمية', 'الكمية المتاحة', 'الرصيد'],
  discount: ['discount percent', 'نسبة الخصم'],
  salePrice: ['sale price', 'السعر بعد الخصم'],
  unit: ['وحدة البيع'],
  minQuantity: ['minimum quantity', 'min qty'],
  returnable: ['is returnable', 'الإرجاع'],
  listed: ['is listed', 'published', 'visible', 'منشور'],
  nameEn: ['name en', 'الاسم الإنجليزي'],
  description: ['description ar', 'arabic description', 'الوصف بالعربية'],
  descriptionEn: ['description en'],
  // Not a bare "family", which stock programs use for a category.
  family: ['عائلة المقاسات'],
  options: [],
  familyEn: [],
  optionsEn: [],
  optionOrder: [],
  brand: ['العلامة التجارية', 'براند'],
  barcode: ['ean', 'gtin', 'upc'],
  step: ['quantity step', 'selling step', 'الخطوة'],
  weight: ['weight', 'الوزن', 'الوزن بالكيلو'],
  purchaseCost: ['purchase price', 'التكلفة', 'سعر التكلفة'],
  quantityPrices: [],
  saleStartsAt: ['sale start', 'sale starts at'],
  saleEndsAt: ['sale end', 'sale ends at'],
};

export type OwnColumn = keyof typeof otherNames;

/** Stock programs fill these loosely, and a product sells without them, so no fault in one holds a file back. */
const sideColumns = ['brand', 'barcode', 'weight', 'purchaseCost'] as const;
export type SideColumn = (typeof sideColumns)[number];

/** Folds a header for comparison. It also drops the article, and a currency as in «السعر (جنيه)». */
function keyOf(header: Cell): string {
  const bare = String(header ?? '').replace(/\(?(egp|بالجنيه|جنيه|ج\.م\.?)\)?\s*$/i, '');
  return foldName(bare.replace(/(^|\s)ال/g, '$1'));
}

const ownColumns = new Map(
  Object.entries(otherNames).flatMap(([column, names]) =>
    [...names, ...Object.values<string>((template as Record<string, Bilingual>)[column] ?? {})].map(
      (name) => [keyOf(name), column as OwnColumn] as const,
    ),
  ),
);

export type Format = 'taamol' | 'woocommerce' | 'shopify';

export interface Header {
  format: Format;
  /** The index of the header's row. */
  index: number;
  labels: string[];
  /**
   * Each column's index. The key is our name for the column in our own template, and its folded header in other
   * formats.
   */
  places: Map<string, number>;
}

const LONGEST_PREAMBLE = 50;

function formatOf(keys: string[]): Format | undefined {
  const has = (...names: string[]) => names.some((name) => keys.includes(name));
  if (has('handle', 'urlhandle') && has('title') && has('variantprice', 'price')) return 'shopify';
  if (has('regularprice') && has('name') && has('sku', 'id') && has('type', 'categories') && !has('category'))
    return 'woocommerce';
  const known = keys.flatMap((key) => ownColumns.get(key) ?? []);
  return known.includes('sku') && known.length >= 2 ? 'taamol' : undefined;
}

/** Finds the header row, skipping any title, date or empty rows above it. */
export function findHeader(rows: Rows): Header | undefined {
  for (const [index, cells] of rows.slice(0, LONGEST_PREAMBLE).entries()) {
    const keys = cells.map(keyOf);
    const format = formatOf(keys);
    if (!format) continue;

    const labels = cells.map((cell) => String(cell ?? '').trim());
    const places = new Map<string, number>();
    for (const [place, key] of keys.entries()) {
      const column = format === 'taamol' ? ownColumns.get(key) : key;
      if (!column) continue;
      const earlier = places.get(column);
      if (earlier === undefined) places.set(column, place);
      else if (format === 'taamol' && !sideColumns.some((side) => side === column)) {
        throw new Refusal('import.repeatedColumn', { values: { first: labels[earlier], second: labels[place] } });
      }
    }
    return { format, index, labels, places };
  }
  return undefined;
}
