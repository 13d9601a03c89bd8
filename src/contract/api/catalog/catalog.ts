import { z } from 'zod';
import { limits } from '../../rules/limits.ts';
import { orderTypes, productSorts, unitNames } from '../../rules/shop/product-rules.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { ById, Instant, paged, PageQuery } from '../shapes.ts';
import { QuantityPrices } from './prices.ts';
import { Family, Variant } from './variants.ts';

export const Category = z.object({
  id: z.int(),
  name: z.string(),
  nameAr: z.string(),
  nameEn: z.string().nullable(),
  image: z.string().nullable().describe("Its own photo, or else its best seller's"),
  productCount: z.int(),
});
export type Category = z.output<typeof Category>;

/** How a product, or a line of it, is measured. */
export const soldBy = {
  unit: z.enum(unitNames).describe('`piece` for a unit that the admin added'),
  unitName: z.string().describe("In the caller's language"),
  quantityStep: z.number().describe('Its quantities are multiples of this. Only a fractional step gives fractions'),
};

export const Product = z.object({
  id: z.int(),
  sku: z.string(),
  categoryId: z.int(),
  familyId: z.int().nullable(),
  name: z.string(),
  description: z.string().nullable(),
  brand: z.string().nullable(),
  barcode: z.string().nullable(),
  costPrice: z.number().describe('The list price'),
  discount: z.number().describe('The percentage that applies now'),
  saleEndsAt: Instant.nullable().describe('When the discount that applies now stops, if it is to stop'),
  price: z.number().describe('What is paid for one unit, VAT included'),
  quantityPrices: QuantityPrices,
  availableQuantity: z.number(),
  ...soldBy,
  orderType: z.enum(orderTypes),
  minQuantity: z.number().describe('One step, unless it is sold wholesale'),
  weightKg: z.number().nullable().describe('Of one unit'),
  isReturnable: z.boolean(),
  isListed: z.boolean(),
  rating: z.number().nullable(),
  ratingCount: z.int(),
  coverImage: z.array(z.string()).describe('Addresses of its photos. Each takes `?width=`'),
});
export type Product = z.output<typeof Product>;

/** A product as the shop shows it. */
export const ShopProduct = Product.extend({
  family: Family.nullable(),
  variants: z.array(Variant).describe("Its family's listed products, itself included. Empty without a family"),
});
export type ShopProduct = z.output<typeof ShopProduct>;

export const listCategories = endpoint({
  route: 'GET /api/categories',
  summary: "The shop's categories",
  access: 'public',
  reply: z.array(Category),
});

export const ProductFilter = PageQuery.extend({
  q: field.optional(field.searchText),
  categoryId: field.optional(field.id),
  sort: field.optional(field.oneOf(productSorts)),
  inStock: field.optional(field.flag),
  onSale: field.optional(field.flag),
  brand: field.optional(field.repeated(field.name, limits.pageSize)).describe('Repeat it to allow several brands'),
  option: field
    .optional(field.repeated(field.text, limits.pageSize))
    .describe(
      'As `Colour:Blue`, in either language. Repeat it: a product needs one of the values given for each option',
    ),
  grouped: field
    .optional(field.flag)
    .describe('One item per family: a member that matches, and one in stock if there is one'),
  minPrice: field.optional(field.fee),
  maxPrice: field.optional(field.fee),
});
export type ProductFilter = z.output<typeof ProductFilter>;

export const listProducts = endpoint({
  route: 'GET /api/products',
  summary: 'Browse or search the shop. Without `sort`, the best matches or the best sellers come first',
  access: 'public',
  query: ProductFilter,
  reply: paged(ShopProduct).extend({
    isPartial: z.boolean().optional().describe('No product matches all the words, so these match only some'),
  }),
});

export const getProduct = endpoint({
  route: 'GET /api/products/{id}',
  summary: 'A product',
  access: 'public',
  params: ById,
  reply: ShopProduct,
});

export const listSimilarProducts = endpoint({
  route: 'GET /api/products/{id}/similar',
  summary: 'Products of the same category, those of the same kind first. One per family, and none of its own',
  access: 'public',
  params: ById,
  reply: z.array(ShopProduct),
});
