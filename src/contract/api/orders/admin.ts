import { z } from 'zod';
import { orderQueues, orderStatuses } from '../../rules/lifecycles/order.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { ById, paged } from '../shapes.ts';
import { datedTableQuery, Period } from '../table-query.ts';
import { Order, OrderSummary } from './orders.ts';

export const OrderFilter = datedTableQuery(['id', 'buyer', 'total', 'dueBy'], {
  districtId: field.optional(field.id),
  orderStatus: field.optional(field.oneOf(orderStatuses)),
  queue: field.optional(field.oneOf(orderQueues)),
  q: field.optional(field.searchText),
});
export type OrderFilter = z.output<typeof OrderFilter>;

export const listOrders = endpoint({
  route: 'GET /api/admin/orders',
  summary:
    'A queue of orders, most urgent first, or all of them, newest first. `q` is an order number, a name or a phone',
  access: 'admin',
  permission: 'listOrders',
  query: OrderFilter,
  reply: paged(OrderSummary),
});

export const countQueues = endpoint({
  route: 'GET /api/admin/orders/counts',
  summary: 'How many orders wait for the admin, by queue',
  access: 'admin',
  permission: 'listOrders',
  reply: z.object({ toShip: z.int(), transfers: z.int(), returns: z.int(), refunds: z.int() }),
});

export const exportOrders = endpoint({
  route: 'GET /api/admin/orders/export',
  summary: 'The orders placed between two days in Cairo, and their lines, as a workbook',
  access: 'admin',
  permission: 'listOrders',
  query: Period,
  reply: 'workbook',
});

const move = { access: 'admin', permission: 'orders', params: ById, reply: Order } as const;
const moneyMove = { ...move, idempotent: true } as const;

export const confirmTransfer = endpoint({
  ...moneyMove,
  permission: 'transfers',
  route: 'POST /api/admin/orders/{id}/confirm-transfer',
  summary: 'Confirm that a transfer has arrived. For a cancelled order, that makes a refund due',
});

export const refuseReceipt = endpoint({
  ...move,
  permission: 'transfers',
  route: 'POST /api/admin/orders/{id}/refuse-receipt',
  summary: "Refuse a transfer's receipt",
  body: z.object({ reason: field.text }),
});

export const shipOrder = endpoint({
  ...move,
  route: 'POST /api/admin/orders/{id}/ship',
  summary: 'Mark an order as shipped. The note, such as a tracking number, goes to the buyer',
  body: z.object({ note: field.optional(field.text) }),
});

export const deliverOrder = endpoint({
  ...moneyMove,
  route: 'POST /api/admin/orders/{id}/deliver',
  summary: "Mark an order as delivered, which records a cash order's payment",
});

export const FailedDelivery = z.object({ reason: field.text, restock: field.flag });
export type FailedDelivery = z.output<typeof FailedDelivery>;

export const failDelivery = endpoint({
  ...moneyMove,
  route: 'POST /api/admin/orders/{id}/undelivered',
  summary: 'Mark a parcel as undelivered, and say whether it goes back on the shelf',
  body: FailedDelivery,
});

export const acceptReturn = endpoint({
  ...moneyMove,
  route: 'POST /api/admin/returns/{id}/accept',
  summary: 'Accept a return, which makes its refund due, and say whether it goes back on the shelf',
  body: z.object({ restock: field.flag, note: field.optional(field.text) }),
});

export const refuseReturn = endpoint({
  ...move,
  route: 'POST /api/admin/returns/{id}/refuse',
  summary: 'Refuse a return',
  body: z.object({ reason: field.text }),
});

export const sendRefund = endpoint({
  ...move,
  permission: 'refunds',
  route: 'POST /api/admin/refunds/{id}/send',
  summary: 'Refund a card through Paymob. Safe to repeat: Paymob is first asked what it has already refunded',
});

export const recordRefund = endpoint({
  ...moneyMove,
  permission: 'refunds',
  route: 'POST /api/admin/refunds/{id}/record',
  summary: "Record a refund that was paid by hand. For one made in Paymob's dashboard, call `send`, which finds it",
  body: z.object({ note: field.optional(field.text) }),
});
