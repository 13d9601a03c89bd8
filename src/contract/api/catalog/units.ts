// The units that the admin adds to the usual ones.
import { z } from 'zod';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { ById, Nothing } from '../shapes.ts';

export const AddedUnit = z.object({
  id: z.int().describe("For a product's `unitId`"),
  name: z.string(),
  nameAr: z.string(),
  nameEn: z.string().nullable(),
  productCount: z.int().describe('Hidden products too'),
});
export type AddedUnit = z.output<typeof AddedUnit>;

export const listUnits = endpoint({
  route: 'GET /api/admin/units',
  summary: 'The units that have been added',
  access: 'admin',
  permission: 'products',
  reply: z.array(AddedUnit),
});

export const NewUnit = z.object({ nameAr: field.name, nameEn: field.clearable(field.name) });
export type NewUnit = z.output<typeof NewUnit>;

export const addUnit = endpoint({
  route: 'POST /api/admin/units',
  summary: 'Add a unit',
  access: 'admin',
  permission: 'products',
  body: NewUnit,
  reply: AddedUnit,
});

export const UnitChange = NewUnit.partial().extend({ seen: field.seen });
export type UnitChange = z.output<typeof UnitChange>;

export const renameUnit = endpoint({
  route: 'PUT /api/admin/units/{id}',
  summary: 'Rename a unit. Orders keep the name of their day',
  access: 'admin',
  permission: 'products',
  params: ById,
  body: UnitChange,
  reply: AddedUnit,
});

export const deleteUnit = endpoint({
  route: 'DELETE /api/admin/units/{id}',
  summary: 'Delete a unit that no product has',
  access: 'admin',
  permission: 'products',
  params: ById,
  reply: Nothing,
});
