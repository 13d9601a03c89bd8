// What every action on an order does: lock it, pass the lifecycle's table, write its rows, and tell people.
import type { OperandExpression, Selectable, Updateable } from 'kysely';
import {
  calledOff,
  canMove,
  type OrderEventKind,
  type OrderMoveName,
  orderMoves,
} from '../../../contract/rules/lifecycles/order.ts';
import { paths } from '../../../contract/rules/paths.ts';
import type { Permission } from '../../../contract/rules/staff.ts';
import type { Actor, Scope, Tx } from '../../platform/context.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { listStaffIds } from '../accounts/queries.ts';
import { audit } from '../audit/audit.ts';
import { freeUse } from '../coupons/uses.ts';
import type { NoticeDetails } from '../notifications/notice.ts';
import type { NoticeKind } from '../notifications/notice-kinds.ts';
import { notify } from '../notifications/notify.ts';

export type OrderRow = Selectable<Tables['orders']>;

/** `system` moves an order when nobody is logged in: at a deadline, or on news from the card gateway. */
export type Mover = Actor | 'system';

/** A courier moves only the orders of one run, and the caller has checked that. */
type AnyMover = Mover | 'courier';

/** A buyer reaches only their own orders. */
export function selectOrder({ db }: Scope, viewer: AnyMover, id: number) {
  const buyerId = typeof viewer === 'string' || viewer.role === 'Admin' ? undefined : viewer.id;
  return db
    .selectFrom('orders')
    .selectAll()
    .where((eb) => eb.and({ id, buyerId }));
}

/** A query for the ids of some orders. */
export type OrderIds = OperandExpression<number>;

/**
 * Locks these orders, and the others of their requests, since one may move another's slot or trip. It goes by id, so
 * that two transactions cannot each wait for the other. Gives all that it locked.
 */
export async function lockOrders({ db }: Tx, ids: number[] | OrderIds): Promise<OrderRow[]> {
  if (Array.isArray(ids) && ids.length === 0) return [];
  const related = db
    .selectFrom('orders as own')
    .leftJoin('orders as other', 'other.requestId', 'own.requestId')
    .select((eb) => eb.fn.coalesce('other.id', 'own.id').as('id'))
    .where('own.id', 'in', ids);
  return db.selectFrom('orders').selectAll().where('id', 'in', related).orderBy('id').forNoKeyUpdate().execute();
}

/** The lock covers the order's lines, payments, refunds and returns too. */
export async function lockOrder(tx: Tx, mover: AnyMover, id: number): Promise<OrderRow> {
  const locked = await lockOrders(tx, selectOrder(tx, mover, id).clearSelect().select('id'));
  const order = locked.find((one) => one.id === id);
  if (!order) throw notFound();
  return order;
}

export function checkMove(order: OrderRow, mover: AnyMover, name: OrderMoveName): void {
  const role = typeof mover === 'string' ? mover : mover.role === 'Admin' ? 'admin' : 'buyer';
  if (!canMove(name, order, role)) throw new Refusal('order.wrongState');
}

/** Returns the order as it was before the move. Every move that calls it off frees its coupon. */
export async function lockAndMove(tx: Tx, mover: AnyMover, id: number, name: OrderMoveName): Promise<OrderRow> {
  const order = await lockOrder(tx, mover, id);
  checkMove(order, mover, name);
  const status = orderMoves[name].to;
  if (status) await updateOrder(tx, order, { status, hold: null, chooseBy: null });
  if (status && calledOff.includes(status) && order.couponUseId) await freeUse(tx, order.couponUseId);
  if (typeof mover !== 'string' && mover.role === 'Admin') await audit(tx, mover.id, `order.${name}`, String(id));
  return order;
}

export async function updateOrder({ db }: Tx, { id }: OrderRow, change: Updateable<Tables['orders']>): Promise<void> {
  await db.updateTable('orders').set(change).where('id', '=', id).execute();
}

export async function recordEvent(
  { db, now, clerkId }: Tx,
  order: OrderRow,
  kind: OrderEventKind,
  details: { note?: string; amount?: number; receiptKey?: string | null } = {},
): Promise<void> {
  await db
    .insertInto('orderEvents')
    .values({ ...details, orderId: order.id, kind, clerkId, at: now })
    .execute();
}

/** For a notice, whose text may name it. */
export function slotOf({ slotStartsAt, slotEndsAt }: OrderRow): NoticeDetails['slot'] {
  return slotStartsAt && slotEndsAt
    ? { startsAt: slotStartsAt.toISOString(), endsAt: slotEndsAt.toISOString() }
    : undefined;
}

export function tellBuyer(tx: Tx, order: OrderRow, kind: NoticeKind, details?: NoticeDetails): Promise<void> {
  const { id, buyerId } = order;
  return notify(tx, [buyerId], kind, paths.orders(id), { id, slot: slotOf(order), ...details });
}

/** The notices that wait for someone other than those who fulfil orders. */
const actedOnBy: Partial<Record<NoticeKind, Permission>> = { receiptWaiting: 'transfers', refundWaiting: 'refunds' };

export async function tellAdmins(tx: Tx, order: OrderRow, kind: NoticeKind, details?: NoticeDetails): Promise<void> {
  const { id } = order;
  await notify(tx, await listStaffIds(tx, actedOnBy[kind] ?? 'orders'), kind, paths.admin.orders(id), {
    id,
    slot: slotOf(order),
    ...details,
  });
}
