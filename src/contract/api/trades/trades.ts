// The trades, such as plumbing. The API calls a trade a service.
import { z } from 'zod';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { ById } from '../shapes.ts';

export const Service = z.object({
  id: z.int(),
  slug: z.string(),
  name: z.string(),
  nameAr: z.string(),
  nameEn: z.string(),
  inspectionFee: z.number(),
  urgentFee: z.number().describe('The call-out fee of an urgent call'),
  image: z
    .string()
    .nullable()
    .describe('Null if no picture was uploaded, as for the trades that the app has a drawing for'),
  isListed: z.boolean(),
});
export type Service = z.output<typeof Service>;

export const listServices = endpoint({
  route: 'GET /api/Service/all',
  summary: 'The trades on offer. With includeHidden, also those that only older jobs have',
  access: 'public',
  query: z.object({ includeHidden: field.optional(field.flag) }),
  reply: z.array(Service),
});

export const ServiceForm = z.object({
  nameAr: field.name,
  nameEn: field.name,
  inspectionFee: field.price,
  urgentFee: field.optional(field.price).describe('Without it, a new trade gets a starting fee'),
  isListed: field.optional(field.flag),
  image: field.file.optional(),
});
export type ServiceForm = z.output<typeof ServiceForm>;

export const addService = endpoint({
  route: 'POST /api/admin/services',
  summary: 'Add a trade',
  access: 'admin',
  permission: 'settings',
  form: true,
  body: ServiceForm,
  reply: Service,
});

export const ServiceChange = ServiceForm.partial().extend({ seen: field.seen });
export type ServiceChange = z.output<typeof ServiceChange>;

export const updateService = endpoint({
  route: 'PUT /api/admin/services/{id}',
  summary:
    'Change the details given, and keep the others. A hidden trade takes no new requests or workers, and its jobs go on',
  access: 'admin',
  permission: 'settings',
  form: true,
  params: ById,
  body: ServiceChange,
  reply: Service,
});
