// The courier's own page, and what a buyer sees of the courier. The link's token travels in a body, to stay out of logs.
import { z } from 'zod';
import { missReasons } from '../../rules/lifecycles/run.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { ById } from '../shapes.ts';
import { Courier, Door, Goods, Stop } from './runs.ts';

export const CourierStop = Stop.pick({ id: true, state: true, missReason: true, cash: true }).extend({
  number: z.int().describe('Its place in the run, as on the sheet'),
  fullName: z.string(),
  orderIds: z.array(z.int()),
  door: Door.nullable().describe('Null once the stop is settled'),
  products: z.array(Goods).describe('Empty once the stop is settled'),
  canUndo: z.boolean(),
});
export type CourierStop = z.output<typeof CourierStop>;

export const CourierRun = z.object({
  courierName: z.string(),
  day: z.string(),
  cashDue: z.number().describe('What the courier has collected, and is to hand in'),
  stops: z.array(CourierStop),
});
export type CourierRun = z.output<typeof CourierRun>;

const ByLink = z.object({ token: field.token.describe('The part of the link after `#`') });
const AtStop = ByLink.extend({ stopId: field.id });
const withLink = { access: 'public', reply: CourierRun } as const;

export const readRun = endpoint({
  ...withLink,
  route: 'POST /api/courier/run',
  summary: "What a courier's link shows. It only reads. An ended link is not found",
  body: ByLink,
});

export const reportDelivered = endpoint({
  ...withLink,
  route: 'POST /api/courier/delivered',
  summary: 'Say that a stop is delivered, and its cash taken. Repeating it changes nothing',
  body: AtStop.extend({ cash: field.total.describe("As the page showed it. It must still be the stop's") }),
});

export const reportMissed = endpoint({
  ...withLink,
  route: 'POST /api/courier/not-delivered',
  summary: 'Say why a stop was not delivered. Its orders stay shipped, and can still be delivered',
  body: AtStop.extend({ reason: field.oneOf(missReasons) }),
});

export const undoDelivered = endpoint({
  ...withLink,
  route: 'POST /api/courier/undo',
  summary: 'Take back "delivered", soon after a mistaken tap. Repeating it changes nothing',
  body: AtStop,
});

export const OrderCourier = Courier.extend({ missReason: Stop.shape.missReason });
export type OrderCourier = z.output<typeof OrderCourier>;

export const getOrderCourier = endpoint({
  route: 'GET /api/orders/{id}/courier',
  summary: 'Who has your order, while it is out on a run',
  access: 'buyer',
  params: ById,
  reply: z.object({ courier: OrderCourier.nullable() }),
});
