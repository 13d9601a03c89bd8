import { z } from 'zod';
import { limits } from '../../rules/limits.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { ById, Nothing, paged } from '../shapes.ts';
import { tableQuery } from '../table-query.ts';
import { StockedProduct } from './admin.ts';

const Named = z.object({ nameAr: z.string(), nameEn: z.string().nullable() });

export const FamilyOption = Named.extend({ values: z.array(Named.extend({ swatch: z.string().nullable() })) });
export type FamilyOption = z.output<typeof FamilyOption>;

export const FamilyRecord = Named.extend({
  id: z.int(),
  options: z.array(FamilyOption),
  members: z.array(z.object({ productId: z.int(), values: z.array(z.string()) })),
  products: z.array(StockedProduct).describe('The members, hidden ones included'),
});
export type FamilyRecord = z.output<typeof FamilyRecord>;

const NameForm = z.object({ nameAr: field.name, nameEn: field.clearable(field.name) });

const OptionForm = NameForm.extend({
  values: field
    .optional(field.list(NameForm.extend({ swatch: field.clearable(field.colour) }), limits.familyMembers))
    .describe("Gives the members' values their order, English names and swatches. One that no member has is dropped"),
});

const values = field
  .list(field.name, limits.familyOptions)
  .describe("The Arabic name of the product's value for each option, in the options' order");

export const FamilyForm = NameForm.extend({
  options: field.list(OptionForm, limits.familyOptions).min(1, field.problem('required')),
  members: field
    .list(z.object({ productId: field.id, values }), limits.familyMembers)
    .min(1, field.problem('required')),
});
export type FamilyForm = z.output<typeof FamilyForm>;

export const FamilySummary = z.object({
  id: z.int(),
  name: z.string(),
  optionNames: z.array(z.string()),
  memberCount: z.int(),
  image: z.string().nullable(),
});
export type FamilySummary = z.output<typeof FamilySummary>;

export const FamilyFilter = tableQuery(['name', 'memberCount'], { q: field.optional(field.searchText) });
export type FamilyFilter = z.output<typeof FamilyFilter>;

export const listFamilies = endpoint({
  route: 'GET /api/admin/families',
  summary: "Families of variants, newest first. `q` searches their members' names and SKUs",
  access: 'admin',
  permission: 'products',
  query: FamilyFilter,
  reply: paged(FamilySummary),
});

export const getFamily = endpoint({
  route: 'GET /api/admin/families/{id}',
  summary: 'A family, with all its members',
  access: 'admin',
  permission: 'products',
  params: ById,
  reply: FamilyRecord,
});

export const createFamily = endpoint({
  route: 'POST /api/admin/families',
  summary: 'Join products into a family of variants',
  access: 'admin',
  permission: 'products',
  body: FamilyForm,
  idempotent: true,
  reply: FamilyRecord,
});

export const FamilyChange = FamilyForm.partial().extend({ seen: field.seen });
export type FamilyChange = z.output<typeof FamilyChange>;

export const updateFamily = endpoint({
  route: 'PUT /api/admin/families/{id}',
  summary: 'Change the fields given. Each list is sent whole, and a product left out of `members` stands alone again',
  access: 'admin',
  permission: 'products',
  params: ById,
  body: FamilyChange,
  reply: FamilyRecord,
});

export const dissolveFamily = endpoint({
  route: 'DELETE /api/admin/families/{id}',
  summary: 'Dissolve a family. Its products stay, each on its own',
  access: 'admin',
  permission: 'products',
  params: ById,
  reply: Nothing,
});

export const NewVariant = z.object({
  copyOf: field.id.describe('The member whose other details and photos it takes'),
  values,
  nameAr: field.name,
  nameEn: field.optional(field.name),
  sku: field.optional(field.sku),
  costPrice: field.productPrice,
  weightKg: field.clearable(field.unitWeight),
  availableQuantity: field.stock,
});
export type NewVariant = z.output<typeof NewVariant>;

export const addVariant = endpoint({
  route: 'POST /api/admin/families/{id}/variants',
  summary: 'Add a product to a family, as a copy of one of its members',
  access: 'admin',
  permission: 'products',
  params: ById,
  body: NewVariant,
  idempotent: true,
  reply: StockedProduct,
});
