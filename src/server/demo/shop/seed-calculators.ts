// What the demo's products are to the calculators. The companions' names, descriptions and prices are model-written.
import type { FactsChange } from '../../../contract/api/calculators/calculators.ts';
import type { NewProduct } from '../../../contract/api/catalog/admin.ts';
import { changeFacts } from '../../features/calculators/facts.ts';
import { addPhoto } from '../../features/catalog/product-photos.ts';
import { readProductRow, selectProducts } from '../../features/catalog/product-rows.ts';
import { createProduct } from '../../features/catalog/save-product.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import type { FileStore } from '../../platform/files/file-store.ts';
import { photograph } from './seed-shop.ts';

const factsBySku: [sku: RegExp, facts: FactsChange][] = [
  [/^PA-1[1-4]1$/, { role: 'paint', contents: 1 }],
  [/^PA-1[1-4]2$/, { role: 'paint', contents: 3 }],
  [/^PA-1([2-4]3|01)$/, { role: 'paint', contents: 15 }],
  [/^BM-104$/, { role: 'tiles', contents: 1, tileLengthCm: 40, tileWidthCm: 40 }],
  [/^BM-111$/, { role: 'tiles', contents: 1, tileLengthCm: 60, tileWidthCm: 60 }],
  [/^BM-112$/, { role: 'tiles', contents: 1, tileLengthCm: 60, tileWidthCm: 30 }],
  [/^AS-101$/, { role: 'ac', horsepower: 1.5 }],
  [/^AS-111$/, { role: 'ac', horsepower: 2.25 }],
  [/^AS-112$/, { role: 'ac', horsepower: 3 }],
];

interface Companion {
  /** The drawing of a product of the stocklist, whose category it shares. */
  beside: string;
  picture: [art: string, colour?: string];
  facts: FactsChange;
  product: Omit<NewProduct, 'categoryId' | 'availableQuantity'>;
}

const companions: Companion[] = [
  {
    beside: 'paint-pail',
    picture: ['jerrican'],
    facts: { role: 'sealer', contents: 3 },
    product: {
      sku: 'PA-201',
      nameAr: 'سيلر مائي 3 لتر',
      nameEn: 'Wall sealer 3 L',
      descriptionAr: 'وش تأسيس على المحارة قبل المعجون.',
      descriptionEn: 'A first coat on plaster, before the putty.',
      unit: 'gallon',
      weightKg: 3.3,
      costPrice: 165,
    },
  },
  {
    beside: 'paint-pail',
    picture: ['putty-tub'],
    facts: { role: 'putty', contents: 15 },
    product: {
      sku: 'PA-202',
      nameAr: 'معجون حوائط 15 كيلو',
      nameEn: 'Wall putty 15 kg',
      descriptionAr: 'جاهز للسحب، وبينعّم الحيطة قبل الدهان.',
      descriptionEn: 'Ready to spread, for a smooth wall under the paint.',
      unit: 'pail',
      weightKg: 15,
      costPrice: 240,
    },
  },
  {
    beside: 'paint-pail',
    picture: ['floor-sheet'],
    facts: { role: 'floorSheet', contents: 4 },
    product: {
      sku: 'PA-203',
      nameAr: 'مشمع للأرض',
      nameEn: 'Floor sheet',
      descriptionAr: 'عرضه 4 متر، وبيتقص بالنص متر.',
      descriptionEn: 'Four metres wide, and cut by the half metre.',
      unit: 'metre',
      quantityStep: 0.5,
      costPrice: 20,
      isReturnable: false,
    },
  },
  {
    beside: 'tiles',
    picture: ['powder-bag', '#0b5560'],
    facts: { role: 'adhesive', contents: 25 },
    product: {
      sku: 'BM-201',
      nameAr: 'مادة لصق بلاط 25 كيلو',
      nameEn: 'Tile adhesive 25 kg',
      descriptionAr: 'بودرة بتتخلط بالمياه، للأرضيات والحيطان.',
      descriptionEn: 'A powder to mix with water, for floors and walls.',
      unit: 'bag',
      weightKg: 25,
      costPrice: 190,
    },
  },
  {
    beside: 'tiles',
    picture: ['powder-bag', '#d9683f'],
    facts: { role: 'grout', contents: 2 },
    product: {
      sku: 'BM-202',
      nameAr: 'سقية بيضا 2 كيلو',
      nameEn: 'White grout 2 kg',
      descriptionAr: 'لملو الفواصل بعد التركيب.',
      descriptionEn: 'For filling the joints after laying.',
      unit: 'bag',
      weightKg: 2,
      costPrice: 55,
    },
  },
];

export async function feedCalculators(tx: Tx, files: FileStore, admin: Actor, idOf: (art: string) => number) {
  for (const { id, sku } of await selectProducts(tx).orderBy('id').execute()) {
    const [, facts] = factsBySku.find(([pattern]) => pattern.test(sku)) ?? [];
    if (facts) await changeFacts(tx, admin, id, facts);
  }

  for (const { beside, picture, facts, product } of companions) {
    const { categoryId } = await readProductRow(tx, idOf(beside));
    const id = await createProduct(tx, admin, { ...product, categoryId, availableQuantity: 150 });
    await addPhoto(tx, admin, id, await photograph(tx, files, ...picture));
    await changeFacts(tx, admin, id, facts);
  }
}
