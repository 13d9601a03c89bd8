// Couriers' runs, as the shop sees them.
import { z } from 'zod';
import { missReasons, ORDERS_ON_A_RUN, runObstacles, runStatuses, stopStates } from '../../rules/lifecycles/run.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { OrderLine, OrderSummary } from '../orders/orders.ts';
import { ById, Instant, Nothing, paged } from '../shapes.ts';
import { queueQuery } from '../table-query.ts';

export const Door = OrderSummary.pick({
  fullName: true,
  phone: true,
  shippingAddress: true,
  city: true,
  state: true,
  lat: true,
  long: true,
  floor: true,
  hasLift: true,
  deliverySlot: true,
}).extend({ notes: z.array(z.string()) });
export type Door = z.output<typeof Door>;

export const Goods = OrderLine.pick({
  productId: true,
  sku: true,
  name: true,
  quantity: true,
  unitName: true,
  quantityStep: true,
  note: true,
});
export type Goods = z.output<typeof Goods>;

export const RunOrder = z.object({
  id: z.int(),
  state: z.enum(stopStates),
  products: z.array(Goods),
  obstacle: z.enum(runObstacles).nullable().describe('Why it cannot go out, while the run is planned'),
  isReaddressed: z.boolean().describe('Since it was put on the run'),
});
export type RunOrder = z.output<typeof RunOrder>;

export const Stop = z.object({
  id: z.int().describe('The lowest id of its orders'),
  state: z.enum(stopStates),
  missReason: z.enum(missReasons).nullable(),
  answeredAt: Instant.nullable().describe('When the courier last answered for it'),
  cash: z.number().describe('To collect, or collected. It is 0 when all is paid'),
  weightKg: z.number(),
  door: Door,
  near: z.object({ lat: z.number(), long: z.number() }).nullable().describe("The pin, or else the district's centre"),
  orders: z.array(RunOrder),
});
export type Stop = z.output<typeof Stop>;

export const Courier = z.object({ courierName: z.string(), courierPhone: z.string() });
export type Courier = z.output<typeof Courier>;

export const RunSummary = Courier.extend({
  id: z.int(),
  day: z.string(),
  status: z.enum(runStatuses),
  isOverdue: z.boolean().describe('Its day has passed, and it is not closed'),
  stopCount: z.int(),
  cashDifference: z.number().nullable().describe('Once it is closed: what was handed in, less what was due'),
});
export type RunSummary = z.output<typeof RunSummary>;

export const Run = RunSummary.extend({
  stops: z.array(Stop),
  load: z
    .array(
      Goods.omit({ note: true }).extend({
        notes: z.array(z.object({ orderId: z.int(), note: z.string() })),
        shortBy: z.number().describe('How much of it the shelf lacks, while the run is planned'),
      }),
    )
    .describe('Its goods, added up by product'),
  leftBehind: z.array(z.int()).describe('Orders that travel with one of a planned run, may ship, and are not on it'),
  weightKg: z.number(),
  cashToCollect: z.number().describe('At the stops that are not settled'),
  cashDue: z.number().describe('From the courier, for the stops that are delivered'),
  cashHandedIn: z.number().nullable(),
  cashNote: z.string().nullable(),
  link: z.string().nullable().describe("The courier's page, as a path of the site. Null unless the link works"),
  linkEndsAt: Instant.nullable(),
  sentAt: Instant.nullable(),
  closedAt: Instant.nullable(),
  closedByName: z.string().nullable(),
});
export type Run = z.output<typeof Run>;

export const RunFilter = queueQuery(['id', 'day', 'courier'], {});
export type RunFilter = z.output<typeof RunFilter>;

export const listRuns = endpoint({
  route: 'GET /api/admin/runs',
  summary: 'The open runs, oldest first, or the closed ones, newest first',
  access: 'admin',
  permission: 'orders',
  query: RunFilter,
  reply: paged(RunSummary),
});

export const listCouriers = endpoint({
  route: 'GET /api/admin/runs/couriers',
  summary: 'The couriers of recent runs, the latest first',
  access: 'admin',
  permission: 'orders',
  reply: z.array(Courier),
});

export const WaitingStop = Stop.pick({ id: true, cash: true, weightKg: true, door: true }).extend({
  orderIds: z.array(z.int()),
  district: z.string().describe('Its name in the list of districts, or else as it was typed'),
  neededBy: OrderSummary.shape.neededBy,
});
export type WaitingStop = z.output<typeof WaitingStop>;

export const listWaitingStops = endpoint({
  route: 'GET /api/admin/runs/waiting',
  summary: 'The orders that may ship and are on no run, as stops, the soonest first',
  access: 'admin',
  permission: 'orders',
  reply: z.object({ stops: z.array(WaitingStop), hasMore: z.boolean() }),
});

const orderIds = field.list(field.id, ORDERS_ON_A_RUN);

export const NewRun = z.object({
  courierName: field.name,
  courierPhone: field.phone,
  day: field.day,
  orderIds: field.optional(orderIds),
});
export type NewRun = z.output<typeof NewRun>;

export const planRun = endpoint({
  route: 'POST /api/admin/runs',
  summary: 'Plan a run',
  access: 'admin',
  permission: 'orders',
  body: NewRun,
  idempotent: true,
  reply: Run,
});

const onRun = { access: 'admin', permission: 'orders', params: ById, reply: Run } as const;
const onStop = { ...onRun, params: ById.extend({ stopId: field.id }) } as const;

export const getRun = endpoint({ ...onRun, route: 'GET /api/admin/runs/{id}', summary: 'A run' });

export const RunChange = z.object({
  courierName: field.optional(field.name),
  courierPhone: field.optional(field.phone),
  day: field.optional(field.day),
  seen: field.seen,
});
export type RunChange = z.output<typeof RunChange>;

export const changeRun = endpoint({
  ...onRun,
  route: 'PUT /api/admin/runs/{id}',
  summary: "Change a run's courier or day. A new phone, on a run that is out, replaces its link",
  body: RunChange,
});

export const discardRun = endpoint({
  ...onRun,
  route: 'DELETE /api/admin/runs/{id}',
  summary: 'Discard a run that has not gone out',
  reply: Nothing,
});

export const addOrders = endpoint({
  ...onRun,
  route: 'POST /api/admin/runs/{id}/orders',
  summary: 'Put orders on a planned run, with any that travel with them',
  body: z.object({ orderIds }),
});

export const removeOrder = endpoint({
  ...onRun,
  route: 'DELETE /api/admin/runs/{id}/orders/{orderId}',
  summary: 'Take an order off a planned run. One that could still go takes its whole stop with it',
  params: ById.extend({ orderId: field.id }),
});

export const reorderStops = endpoint({
  ...onRun,
  route: 'PUT /api/admin/runs/{id}/stops',
  summary: "Put a run's stops in order. The list must name each of them once",
  body: z.object({ stopIds: orderIds }),
});

export const sendRun = endpoint({
  ...onRun,
  route: 'POST /api/admin/runs/{id}/send',
  summary: "Send a run out, which ships its orders and makes the courier's link",
  body: z.object({
    expectedOrderIds: field.optional(orderIds).describe('The orders that were loaded. If the run has others, it stays'),
  }),
  idempotent: true,
});

export const replaceLink = endpoint({
  ...onRun,
  route: 'POST /api/admin/runs/{id}/link',
  summary: "End the courier's link, and make another",
  body: z.object({}),
});

export const deliverStop = endpoint({
  ...onStop,
  route: 'POST /api/admin/runs/{id}/stops/{stopId}/deliver',
  summary: "Mark a stop as delivered, in the courier's place. Repeating it changes nothing",
  body: z.object({}),
  idempotent: true,
});

export const undoStop = endpoint({
  ...onStop,
  route: 'POST /api/admin/runs/{id}/stops/{stopId}/undo',
  summary: 'Take back a delivery that was marked by mistake, with its cash payment',
  body: z.object({}),
});

export const bringStopBack = endpoint({
  ...onStop,
  route: 'POST /api/admin/runs/{id}/stops/{stopId}/bring-back',
  summary: "Say that a stop's goods are back on the shelf. Its orders keep them, and wait to ship again",
  body: z.object({}),
});

export const CashCheck = z.object({
  cashHandedIn: field.fee,
  note: field.optional(field.text).describe('Needed when the cash differs from what is due'),
  expectedCashDue: field.optional(field.total).describe('If something else is due by now, the run stays open'),
});
export type CashCheck = z.output<typeof CashCheck>;

export const closeRun = endpoint({
  ...onRun,
  route: 'POST /api/admin/runs/{id}/close',
  summary: 'Record the cash handed in, and close a run whose stops are all settled. That ends its link',
  body: CashCheck,
  idempotent: true,
});

export const listOrderRuns = endpoint({
  route: 'GET /api/admin/orders/{id}/runs',
  summary: 'The runs that an order is or was on, the latest first',
  access: 'admin',
  permission: 'orders',
  params: ById,
  reply: z.array(RunSummary.extend({ isCurrent: z.boolean(), missReason: Stop.shape.missReason })),
});
