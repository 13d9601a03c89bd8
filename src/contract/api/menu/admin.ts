import { z } from 'zod';
import { cities } from '../../rules/governorates.ts';
import { limits } from '../../rules/limits.ts';
import { menuUnitNames } from '../../rules/menu/menu-units.ts';
import { Wanted } from '../cart/cart.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { ById, CityCode } from '../shapes.ts';
import { MenuItem } from './menu.ts';

export const StoredMenuItem = MenuItem.extend({
  nameAr: z.string(),
  nameEn: z.string().nullable(),
  includesAr: z.string().nullable(),
  includesEn: z.string().nullable(),
  excludesAr: z.string().nullable(),
  excludesEn: z.string().nullable(),
  cityPrices: z.array(z.object({ city: CityCode, price: z.number() })),
  parts: z.array(z.object({ productId: z.int(), quantity: z.number() })),
  words: z.array(z.string()),
  isListed: z.boolean().describe('Its own switch. Customers see it only if its trade is listed too'),
  isFeatured: z.boolean(),
});
export type StoredMenuItem = z.output<typeof StoredMenuItem>;

export const listStoredMenu = endpoint({
  route: 'GET /api/admin/menu',
  summary: 'Every item of the menu, listed or not, at its usual price',
  access: 'admin',
  permission: 'settings',
  reply: z.array(StoredMenuItem),
});

export const MenuItemForm = z.object({
  serviceId: field.id,
  nameAr: field.name,
  nameEn: field.clearable(field.name),
  price: field.price,
  minutes: field.wholeNumber(1, limits.visitMinutes),
  unit: field.optional(field.oneOf(menuUnitNames)),
  warrantyDays: field.optional(field.wholeNumber(0, limits.warrantyDays)),
  picture: field
    .clearable(z.string().regex(/^[a-z\d-]{1,36}$/, field.problem('invalid')))
    .describe("A drawing's name, or the key of a picture that was uploaded for the menu"),
  includesAr: field.clearable(field.address),
  includesEn: field.clearable(field.address),
  excludesAr: field.clearable(field.address),
  excludesEn: field.clearable(field.address),
  cityPrices: field
    .optional(field.list(z.object({ city: field.city, price: field.price }), cities.length))
    .describe('The governorates that have a price of their own'),
  parts: field
    .optional(field.list(Wanted, limits.menuParts))
    .describe('Products to suggest, with the quantity for one unit'),
  words: field
    .optional(field.list(field.name, limits.menuPhrases))
    .describe('What people say when they need it, in any language. Search finds it by these'),
  isListed: field.optional(field.flag),
  isFeatured: field.optional(field.flag).describe('Shown on the home pages before the others'),
});
export type MenuItemForm = z.output<typeof MenuItemForm>;

export const addMenuItem = endpoint({
  route: 'POST /api/admin/menu',
  summary: "Add an item at the end of its trade's menu. It is listed unless `isListed` is false",
  access: 'admin',
  permission: 'settings',
  idempotent: true,
  body: MenuItemForm,
  reply: StoredMenuItem,
});

export const MenuItemChange = MenuItemForm.omit({ serviceId: true }).partial().extend({ seen: field.seen });
export type MenuItemChange = z.output<typeof MenuItemChange>;

export const updateMenuItem = endpoint({
  route: 'PUT /api/admin/menu/{id}',
  summary: 'Change the details given, and keep the others. Booked jobs keep what was agreed',
  access: 'admin',
  permission: 'settings',
  params: ById,
  body: MenuItemChange,
  reply: StoredMenuItem,
});

export const moveMenuItem = endpoint({
  route: 'PUT /api/admin/menu/{id}/position',
  summary: "Put an item at this place in its trade's menu, counting from 1",
  access: 'admin',
  permission: 'settings',
  params: ById,
  body: z.object({ position: field.id }),
  reply: StoredMenuItem,
});

export const listMenuPictures = endpoint({
  route: 'GET /api/admin/menu/pictures',
  summary: 'The keys of the pictures that were uploaded for the menu, newest first',
  access: 'admin',
  permission: 'settings',
  reply: z.array(z.string()),
});

export const uploadMenuPicture = endpoint({
  route: 'POST /api/admin/menu/pictures',
  summary: 'Upload a picture that any item may then use. It is kept for good, since booked jobs show it',
  access: 'admin',
  permission: 'settings',
  form: true,
  body: z.object({ file: field.file }),
  reply: z.object({ picture: z.string() }),
});
