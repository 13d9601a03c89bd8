import { z } from 'zod';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { CityCode, paged } from '../shapes.ts';
import { datedTableQuery, tradeAndDistrict } from '../table-query.ts';

export const Demand = z.object({
  serviceId: z.int(),
  city: CityCode,
  districtId: z.int().nullable().describe('Null for the requests of the governorate that name no district'),
  districtName: z.string().nullable(),
  requests: z.int().describe('One that was reposted counts once'),
  booked: z.int(),
  unfilled: z.int().describe('Those that found no worker'),
  workers: z.int().describe('The approved workers of the trade who go there now'),
});
export type Demand = z.output<typeof Demand>;

export const DemandFilter = datedTableQuery(['requests', 'booked', 'unfilled', 'workers'], {
  ...tradeAndDistrict,
  city: field.optional(field.city),
});
export type DemandFilter = z.output<typeof DemandFilter>;

export const DemandReport = paged(Demand).extend({ from: z.string(), to: z.string() });
export type DemandReport = z.output<typeof DemandReport>;

export const getDemand = endpoint({
  route: 'GET /api/admin/demand',
  summary:
    'Requests against workers, by trade and district. By default it covers 30 days, and the greatest need is first',
  access: 'admin',
  permission: 'demand',
  query: DemandFilter,
  reply: DemandReport,
});
