// The admin's side of the list of districts.
import { z } from 'zod';
import { limits } from '../../rules/limits.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { ById } from '../shapes.ts';
import { District, DistrictFilter } from './districts.ts';

export const DistrictDetails = District.extend({
  spellings: z.array(z.string()).describe('Its other names and spellings, in either language'),
  partOfId: z.int().nullable().describe('The larger district that people name it with'),
  isListed: z.boolean(),
});
export type DistrictDetails = z.output<typeof DistrictDetails>;

export const listAllDistricts = endpoint({
  route: 'GET /api/admin/districts',
  summary: 'Districts with their details, including the hidden ones',
  access: 'admin',
  permission: 'settings',
  query: DistrictFilter.pick({ q: true, city: true }),
  reply: z.array(DistrictDetails),
});

export const DistrictForm = z.object({
  city: field.city,
  nameAr: field.name,
  nameEn: field.name,
  lat: field.degrees(90),
  long: field.degrees(180),
  spellings: field.optional(field.list(field.name, limits.districtSpellings)),
  partOfId: field.clearable(field.id),
  isListed: field.optional(field.flag),
});
export type DistrictForm = z.output<typeof DistrictForm>;

export const addDistrict = endpoint({
  route: 'POST /api/admin/districts',
  summary: 'Add a district',
  access: 'admin',
  permission: 'settings',
  body: DistrictForm,
  reply: DistrictDetails,
});

export const DistrictChange = DistrictForm.partial().extend({ seen: field.seen });
export type DistrictChange = z.output<typeof DistrictChange>;

export const changeDistrict = endpoint({
  route: 'PUT /api/admin/districts/{id}',
  summary:
    'Change the details given, and keep the others. A hidden district can no longer be chosen, and whatever has it keeps it',
  access: 'admin',
  permission: 'settings',
  params: ById,
  body: DistrictChange,
  reply: DistrictDetails,
});
