// Who may do what to an order, and when. The server enforces this table; the web app derives its buttons from it.
import { DAY } from '../cairo-time.ts';
import type { PaymentMethod } from '../money.ts';
import { addQuantities } from '../shop/quantity.ts';

export const paymentStatuses = ['waitingForPayment', 'paid', 'notPaid'] as const;
export type PaymentStatus = (typeof paymentStatuses)[number];

export const orderStatuses = ['placed', 'shipped', 'delivered', 'undelivered', 'cancelled'] as const;
export type OrderStatus = (typeof orderStatuses)[number];

/** The statuses in which the buyer has none of the goods, and owes nothing. */
export const calledOff: OrderStatus[] = ['cancelled', 'undelivered'];

export const receiptStatuses = ['pending', 'confirmed', 'refused'] as const;
export type ReceiptStatus = (typeof receiptStatuses)[number];

/**
 * Why a job's order cannot ship yet. `price`: the worker has not confirmed the labour price. `choice`: the job fell
 * through, and the buyer has not said whether to keep the order.
 */
export const holds = ['price', 'choice'] as const;

export interface OrderState {
  hold: (typeof holds)[number] | null;
  status: OrderStatus;
  paymentStatus: PaymentStatus;
  paymentMethod: PaymentMethod;
  receiptStatus: ReceiptStatus | null;
  isPickUp?: boolean;
}

/** A `courier` has no account, and acts through the link of the run that the order is on. */
export type OrderMover = 'buyer' | 'admin' | 'courier' | 'system';

interface Move {
  from: OrderStatus[];
  to?: OrderStatus;
  by: OrderMover[];
  when?: (order: OrderState) => boolean;
}

const awaits = (method: PaymentMethod) => (order: OrderState) =>
  order.paymentMethod === method && order.paymentStatus === 'waitingForPayment';
const isTransferUnconfirmed = (order: OrderState) =>
  order.paymentMethod === 'bankTransfer' && order.receiptStatus !== 'confirmed';
const mayShip = (order: OrderState) => order.paymentMethod === 'cash' || order.paymentStatus === 'paid';

const table = {
  payByCard: { from: ['placed'], by: ['buyer'], when: awaits('creditCard') },
  payCash: { from: ['placed'], by: ['buyer'], when: awaits('creditCard') },
  // These are allowed after a cancellation too: money that did arrive must be recorded, so that it can be refunded.
  sendReceipt: { from: ['placed', 'cancelled'], by: ['buyer'], when: isTransferUnconfirmed },
  confirmTransfer: {
    from: ['placed', 'cancelled'],
    by: ['admin'],
    when: isTransferUnconfirmed,
  },
  refuseReceipt: { from: ['placed', 'cancelled'], by: ['admin'], when: (order) => order.receiptStatus === 'pending' },

  ship: { from: ['placed'], to: 'shipped', by: ['admin'], when: (order) => mayShip(order) && !order.hold },
  deliver: { from: ['shipped'], to: 'delivered', by: ['admin', 'courier'] },
  // A courier can neither end an order nor restock it. The shop decides what follows a missed delivery.
  missDelivery: { from: ['shipped'], by: ['courier'] },
  // These two are made only through an open run.
  bringBack: { from: ['shipped'], to: 'placed', by: ['admin'] },
  undoDelivery: { from: ['delivered'], to: 'shipped', by: ['admin', 'courier'] },
  failDelivery: { from: ['shipped'], to: 'undelivered', by: ['admin'] },
  cancel: { from: ['placed'], to: 'cancelled', by: ['buyer', 'admin', 'system'] },
  expire: {
    from: ['placed'],
    to: 'cancelled',
    by: ['system'],
    when: (order) => !mayShip(order) && order.receiptStatus !== 'pending',
  },

  changeSlot: { from: ['placed'], by: ['buyer', 'admin'], when: (order) => !order.isPickUp },
  keep: { from: ['placed'], by: ['buyer'], when: (order) => order.hold === 'choice' },
  askReturn: { from: ['delivered'], by: ['buyer'] },
  orderAgain: { from: ['delivered', 'undelivered', 'cancelled'], by: ['buyer'] },
} satisfies Record<string, Move>;

export type OrderMoveName = keyof typeof table;
export const orderMoves: Record<OrderMoveName, Move> = table;

export function canMove(name: OrderMoveName, order: OrderState, mover: OrderMover): boolean {
  const { from, by, when } = orderMoves[name];
  return from.includes(order.status) && by.includes(mover) && (when?.(order) ?? true);
}

export const returnReasons = ['changedMind', 'faulty'] as const;
export type ReturnReason = (typeof returnReasons)[number];

/** The periods of Egypt's consumer protection law, from delivery. */
export const returnDays = { changedMind: 14, faulty: 30 } as const;

/**
 * The reasons for which a product can still be returned. A product marked as not returnable loses only `changedMind`.
 */
export function openReturnReasons(isReturnable: boolean, deliveredAt: Date, now: Date): ReturnReason[] {
  return returnReasons.filter(
    (reason) =>
      (isReturnable || reason === 'faulty') && now.getTime() <= deliveredAt.getTime() + returnDays[reason] * DAY,
  );
}

/** Whether these returns are of every unit of the order, all as faulty. Its shipping is then refunded too. */
export function isAllFaulty(lines: { quantity: number }[], returns: { quantity: number; reason: string }[]): boolean {
  const unitsIn = (items: { quantity: number }[]) => addQuantities(...items.map(({ quantity }) => quantity));
  return unitsIn(returns.filter(({ reason }) => reason === 'faulty')) === unitsIn(lines);
}

/** Whether cash changes hands with the goods. An order that comes to 0 also reads `cash`, and takes none. */
export function takesCash({ paymentMethod, total }: { paymentMethod: PaymentMethod; total: number }): boolean {
  return paymentMethod === 'cash' && total > 0;
}

/** An order that was called off before it was paid was never a sale. */
export function hasInvoice({ paymentStatus }: OrderState): boolean {
  return paymentStatus !== 'notPaid';
}

export const orderEventKinds = [
  'placed',
  'cardDeclined',
  'changedToCash',
  'receiptSent',
  'receiptRefused',
  'paid',
  'kept',
  'redirected',
  'slotChanged',
  'shipped',
  'delivered',
  'undelivered',
  'cancelled',
  'expired',
  'deliveryMissed',
  'broughtBack',
  'deliveryUndone',
  'returnAsked',
  'returnAccepted',
  'returnRefused',
  'refundDue',
  'refunded',
] as const;
export type OrderEventKind = (typeof orderEventKinds)[number];

/**
 * `late`, `twice` and `wrongAmount` are payments that could not be applied to the order. `gateway` is a refund made in
 * Paymob's dashboard.
 */
export const refundCauses = ['cancelled', 'undelivered', 'return', 'late', 'twice', 'wrongAmount', 'gateway'] as const;
export type RefundCause = (typeof refundCauses)[number];

/** The console's lists. The first four wait for the admin. */
export const orderQueues = ['toShip', 'transfers', 'returns', 'refunds', 'shipped', 'all'] as const;
export type OrderQueue = (typeof orderQueues)[number];
