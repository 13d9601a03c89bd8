import { z } from 'zod';
import { limits } from '../../rules/limits.ts';
import { orderTypes } from '../../rules/shop/product-rules.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { ById, Instant, Nothing, paged, PageQuery } from '../shapes.ts';
import { tableQuery } from '../table-query.ts';
import { Category, Product } from './catalog.ts';
import { QuantityPricesForm } from './prices.ts';

const CategoryForm = z.object({
  nameAr: field.name,
  nameEn: field.clearable(field.name),
  image: field.file.optional(),
});

export const createCategory = endpoint({
  route: 'POST /api/admin/categories',
  summary: 'Add a category',
  access: 'admin',
  permission: 'products',
  body: CategoryForm,
  form: true,
  reply: Category,
});

export const CategoryChange = CategoryForm.partial().extend({ seen: field.seen });
export type CategoryChange = z.output<typeof CategoryChange>;

export const updateCategory = endpoint({
  route: 'PUT /api/admin/categories/{id}',
  summary: 'Rename a category, or give it a photo',
  access: 'admin',
  permission: 'products',
  params: ById,
  body: CategoryChange,
  form: true,
  reply: Category,
});

export const deleteCategory = endpoint({
  route: 'DELETE /api/admin/categories/{id}',
  summary: 'Delete a category that has no products',
  access: 'admin',
  permission: 'products',
  params: ById,
  reply: Nothing,
});

export const StockedProduct = Product.extend({
  nameAr: z.string(),
  nameEn: z.string().nullable(),
  descriptionAr: z.string().nullable(),
  descriptionEn: z.string().nullable(),
  purchaseCost: z.number().nullable().describe('What the shop paid for one unit'),
  discount: z
    .number()
    .describe("A percentage. Outside the sale's dates it does not apply, and `price` is the list price"),
  saleStartsAt: Instant.nullable(),
  saleEndsAt: Instant.nullable(),
  unitId: z.int().nullable().describe('Its unit, if the admin added that'),
  onShelf: z.number(),
  held: z.number().describe('Units held by orders that have not shipped'),
  photos: z.array(z.object({ key: z.string(), url: z.string() })),
});
export type StockedProduct = z.output<typeof StockedProduct>;

export const StockFilter = tableQuery(['name', 'sku', 'price', 'available'], {
  q: field.optional(field.searchText),
  categoryId: field.optional(field.id),
  show: field.optional(field.oneOf(['all', 'low', 'hidden'])),
});
export type StockFilter = z.output<typeof StockFilter>;

export const listStock = endpoint({
  route: 'GET /api/admin/products',
  summary: 'All products, newest first; or those that are running low, emptiest first; or the hidden ones',
  access: 'admin',
  permission: 'products',
  query: StockFilter,
  reply: paged(StockedProduct),
});

export const getStockedProduct = endpoint({
  route: 'GET /api/admin/products/{id}',
  summary: 'A product, with both its names and its stock',
  access: 'admin',
  permission: 'products',
  params: ById,
  reply: StockedProduct,
});

export const ProductChange = z.object({
  nameAr: field.name.optional(),
  nameEn: field.clearable(field.name),
  descriptionAr: field.clearable(field.text),
  descriptionEn: field.clearable(field.text),
  sku: field.optional(field.sku),
  categoryId: field.id.optional(),
  costPrice: field.productPrice.optional(),
  discount: field.optional(field.discount),
  saleStartsAt: field.clearable(field.instant).describe('The discount applies from this instant'),
  saleEndsAt: field.clearable(field.instant).describe('At this instant, the discount no longer applies'),
  quantityPrices: field.optional(QuantityPricesForm),
  purchaseCost: field.clearable(field.productPrice).describe('What the shop paid for one unit. Buyers never see it'),
  brand: field.clearable(field.name),
  barcode: field.clearable(field.barcode),
  unit: field.optional(field.unit),
  unitId: field
    .clearable(field.id)
    .describe('A unit that the admin added. Null, or a `unit` other than `piece`, drops it'),
  orderType: field.optional(field.oneOf(orderTypes)),
  quantityStep: field.optional(field.quantityStep),
  minQuantity: field.optional(field.quantity),
  weightKg: field.clearable(field.unitWeight),
  isReturnable: field.optional(field.flag),
  isListed: field.optional(field.flag),
});
export type ProductChange = z.output<typeof ProductChange>;

export const NewProduct = ProductChange.extend({
  nameAr: field.name,
  categoryId: field.id,
  costPrice: field.productPrice,
  availableQuantity: field.stock,
});
export type NewProduct = z.output<typeof NewProduct>;

export const createProduct = endpoint({
  route: 'POST /api/admin/products',
  summary: 'Add a product. Without `sku`, it is given one',
  access: 'admin',
  permission: 'products',
  body: NewProduct,
  idempotent: true,
  reply: StockedProduct,
});

export const ProductUpdate = ProductChange.extend({ availableQuantity: field.optional(field.stock), seen: field.seen });
export type ProductUpdate = z.output<typeof ProductUpdate>;

export const updateProduct = endpoint({
  route: 'PUT /api/admin/products/{id}',
  summary: 'Change the details given, and keep the others. A changed `availableQuantity` is recorded as a stock count',
  access: 'admin',
  permission: 'products',
  params: ById,
  body: ProductUpdate,
  reply: StockedProduct,
});

export const deleteProduct = endpoint({
  route: 'DELETE /api/admin/products/{id}',
  summary: 'Delete a product that has never been ordered',
  access: 'admin',
  permission: 'products',
  params: ById,
  reply: Nothing,
});

export const addProductPhoto = endpoint({
  route: 'POST /api/admin/products/{id}/photos',
  summary: 'Add a photo to a product',
  access: 'admin',
  permission: 'products',
  params: ById,
  body: z.object({ file: field.file }),
  form: true,
  reply: StockedProduct,
});

const ByPhoto = ById.extend({ key: field.uuid });

export const makeCover = endpoint({
  route: 'POST /api/admin/products/{id}/photos/{key}/cover',
  summary: "Put one of a product's photos first",
  access: 'admin',
  permission: 'products',
  params: ByPhoto,
  reply: StockedProduct,
});

export const removeProductPhoto = endpoint({
  route: 'DELETE /api/admin/products/{id}/photos/{key}',
  summary: "Remove one of a product's photos",
  access: 'admin',
  permission: 'products',
  params: ByPhoto,
  reply: StockedProduct,
});

export const StockCount = z.object({ onShelf: field.stock, note: field.optional(field.text), seen: field.seen });
export type StockCount = z.output<typeof StockCount>;

export const countStock = endpoint({
  route: 'PUT /api/admin/products/{id}/stock',
  summary: 'Record a stock count: how many are on the shelf, including those held for unshipped orders',
  access: 'admin',
  permission: 'products',
  params: ById,
  body: StockCount,
  reply: StockedProduct,
});

const stockReasons = ['counted', 'imported', 'ordered', 'released', 'shipped', 'returned', 'undelivered'] as const;
export type StockReason = (typeof stockReasons)[number];

export const StockMove = z.object({
  id: z.int(),
  reason: z.enum(stockReasons),
  shelfChange: z.number(),
  heldChange: z.number(),
  orderId: z.int().nullable(),
  note: z.string().nullable(),
  at: Instant,
});
export type StockMove = z.output<typeof StockMove>;

export const listStockMoves = endpoint({
  route: 'GET /api/admin/products/{id}/ledger',
  summary: "Every change to a product's stock, newest first",
  access: 'admin',
  permission: 'products',
  params: ById,
  query: PageQuery,
  reply: paged(StockMove),
});

export const Synonyms = z.object({ id: z.int(), words: z.array(z.string()), related: z.array(z.string()) });
export type Synonyms = z.output<typeof Synonyms>;

export const SynonymsForm = z.object({
  words: field.list(field.name, limits.synonymsInGroup),
  related: field.optional(field.list(field.name, limits.synonymsInGroup)),
});
export type SynonymsForm = z.output<typeof SynonymsForm>;

export const listSynonyms = endpoint({
  route: 'GET /api/admin/synonyms',
  summary: 'Groups of words that search treats as one, each with related words that rank lower',
  access: 'admin',
  permission: 'products',
  reply: z.array(Synonyms),
});

export const addSynonyms = endpoint({
  route: 'POST /api/admin/synonyms',
  summary: 'Add a group of synonyms',
  access: 'admin',
  permission: 'products',
  body: SynonymsForm,
  reply: Synonyms,
});

export const updateSynonyms = endpoint({
  route: 'PUT /api/admin/synonyms/{id}',
  summary: 'Replace a group of synonyms',
  access: 'admin',
  permission: 'products',
  params: ById,
  body: SynonymsForm,
  reply: Synonyms,
});

export const SynonymsChange = SynonymsForm.partial().extend({ seen: field.seen });
export type SynonymsChange = z.output<typeof SynonymsChange>;

export const changeSynonyms = endpoint({
  route: 'PATCH /api/admin/synonyms/{id}',
  summary: "Change a group's words or its related words, and keep the others",
  access: 'admin',
  permission: 'products',
  params: ById,
  body: SynonymsChange,
  reply: Synonyms,
});

export const deleteSynonyms = endpoint({
  route: 'DELETE /api/admin/synonyms/{id}',
  summary: 'Delete a group of synonyms',
  access: 'admin',
  permission: 'products',
  params: ById,
  reply: Nothing,
});
