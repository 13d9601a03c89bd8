import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import * as field from './fields.ts';
import { limits } from './limits.ts';

export const Service = z.object({
  id: z.int(),
  slug: z.string(),
  name: z.string(),
  nameAr: z.string(),
  nameEn: z.string(),
  inspectionFee: z.number(),
});
export type Service = z.output<typeof Service>;

export const Site = z.object({
  nameAr: z.string(),
  nameEn: z.string(),
  contactPhone: z.string().nullable(),
  contactWhatsapp: z.string().nullable(),
  contactEmail: z.string().nullable(),
  commissionPercent: z.number(),
  isDemo: z.boolean(),
});
export type Site = z.output<typeof Site>;

export const listServices = endpoint({
  route: 'GET /api/Service/all',
  summary: 'The trades',
  access: 'public',
  reply: z.array(Service),
});

export const getSite = endpoint({
  route: 'GET /api/site',
  summary: "The site's name, contact details and commission",
  access: 'public',
  reply: Site,
});

export const SettingsChange = z.object({
  nameAr: field.name.optional(),
  nameEn: field.name.optional(),
  contactPhone: field.clearable(field.contactNumber),
  contactWhatsapp: field.clearable(field.phone),
  contactEmail: field.clearable(field.email),
  commissionPercent: field.percent.optional(),
  inspectionFees: field.list(z.object({ serviceId: field.id, fee: field.price }), limits.pageSize).optional(),
});
export type SettingsChange = z.output<typeof SettingsChange>;

export const updateSettings = endpoint({
  route: 'PUT /api/admin/settings',
  summary: 'Change the settings given, and keep the others',
  access: 'admin',
  body: SettingsChange,
  reply: Site,
});
