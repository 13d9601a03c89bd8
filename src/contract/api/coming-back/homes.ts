import { z } from 'zod';
import { soldBy } from '../catalog/catalog.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { ById, CityCode, Nothing, paged, PageQuery } from '../shapes.ts';
import { Worker } from '../workers/workers.ts';
import { DoneWork, HomeAddress } from './work.ts';

const ByHome = z.object({
  home: field.name.describe('`address-ID`, or `job-ID` or `order-ID` for the home whose log has that request or order'),
});

export const Home = z.object({
  key: z.string().describe('For `{home}`'),
  addressId: z.int().nullable().describe('Null for a place that is not among the saved addresses'),
  address: HomeAddress,
  jobCount: z.int(),
  orderCount: z.int().describe('Orders that belong to none of its jobs'),
  lastOn: z.iso.date().nullable(),
  spellings: z
    .array(z.object({ id: z.int(), line: z.string(), city: CityCode, area: z.string() }))
    .describe('Other ways of writing the address, under which some of its entries were made'),
});
export type Home = z.output<typeof Home>;

export const UsedProduct = z.object({
  orderId: z.int(),
  productId: z.int(),
  sku: z.string(),
  name: z.string(),
  variant: z.array(z.string()).describe('Its size, colour and so on, in Arabic, where the name leaves them out'),
  note: z.string().nullable(),
  quantity: z.number().describe('Less what was returned'),
  ...soldBy,
  price: z.number(),
  image: z.string().nullable(),
  availability: z.enum(['inStock', 'soldOut', 'notSold']),
  priceNow: z.number().nullable().describe('For one unit, at this quantity. Null unless it is in stock'),
  nameNow: z.string().nullable().describe('Null unless it is sold under another name now'),
});
export type UsedProduct = z.output<typeof UsedProduct>;

export const LoggedJob = DoneWork.extend({
  worker: Worker,
  price: z.number().describe('The labour with its extras, less any coupon'),
  isStopped: z.boolean().describe('A project that was completed without some of its stages'),
  stages: z.array(z.string()).describe("The titles of a project's accepted stages"),
  extras: z.array(z.string()).describe("What the approved extras were for: their lines' titles, or else their reasons"),
  warrantyUntil: z.iso.date().nullable(),
  isUnderWarranty: z.boolean(),
  hasOpenClaim: z.boolean(),
});
export type LoggedJob = z.output<typeof LoggedJob>;

export const LogEntry = z.object({
  id: z.string().describe('`job-ID` or `order-ID`'),
  day: z.iso.date().describe('When the job was completed, or the order delivered'),
  job: LoggedJob.nullable(),
  orderId: z.int().nullable().describe('For an entry without a job'),
  products: z.array(UsedProduct).describe('As they were ordered. Only delivered goods count'),
});
export type LogEntry = z.output<typeof LogEntry>;

export const listHomes = endpoint({
  route: 'GET /api/homes',
  summary: 'Your saved addresses, and then the other places where you have had work done or goods delivered',
  access: 'customer',
  reply: z.array(Home),
});

export const getHome = endpoint({
  route: 'GET /api/homes/{home}',
  summary: 'One of your homes',
  access: 'customer',
  params: ByHome,
  reply: Home,
});

export const getHomeLog = endpoint({
  route: 'GET /api/homes/{home}/log',
  summary: "A home's completed jobs and delivered orders, the latest first",
  access: 'customer',
  params: ByHome,
  query: PageQuery,
  reply: paged(LogEntry),
});

export const joinHome = endpoint({
  route: 'POST /api/homes/{home}/join',
  summary: 'Say that a place which is not saved is one of your saved addresses, so that the two have one log',
  access: 'customer',
  params: ByHome,
  body: z.object({ addressId: field.id }),
  reply: Home,
});

export const forgetSpelling = endpoint({
  route: 'DELETE /api/Account/address-spellings/{id}',
  summary: 'Say that a spelling is another home. Its entries get a log of their own',
  access: 'customer',
  params: ById,
  reply: Nothing,
});
