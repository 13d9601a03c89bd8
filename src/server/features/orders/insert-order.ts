import type { Insertable } from 'kysely';
import { after, HOUR, MINUTE } from '../../../contract/rules/cairo-time.ts';
import { canMove } from '../../../contract/rules/lifecycles/order.ts';
import type { PricedBasket, PricedLine } from '../../../contract/rules/shop/basket.ts';
import { methodOfWay, type WayToPay } from '../../../contract/rules/shop/ways-to-pay.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { optionValuesOf, type ProductRow } from '../catalog/product-rows.ts';
import { moveStock } from '../catalog/stock.ts';
import type { AppliedCoupon } from '../coupons/try-coupon.ts';
import { claimUse } from '../coupons/uses.ts';
import type { Shipping } from '../delivery/price-shipping.ts';
import { readSettings } from '../settings/queries.ts';
import type { Address } from './job-orders.ts';
import { recordEvent } from './moves.ts';
import { announceReady } from './ready-to-ship.ts';

/** How long an unpaid order holds its stock. */
export const timeToPay = { creditCard: 30 * MINUTE, bankTransfer: 48 * HOUR };

type Line = ProductRow & { quantity: number; couponDiscount: number; note?: string | null };

type Priced = PricedBasket<Line> & { shipping: Shipping; coupon: AppliedCoupon | undefined };

type Terms = Address & { wayToPay: WayToPay } & Pick<
    Insertable<Tables['orders']>,
    | 'email'
    | 'requestId'
    | 'awaitedBy'
    | 'neededBy'
    | 'hold'
    | 'note'
    | 'slotStartsAt'
    | 'slotEndsAt'
    | 'isSlotPicked'
    | 'isPickUp'
    | 'floor'
    | 'hasLift'
    | 'travelsWith'
  >;

/** Writes a priced order, holds its stock and claims its coupon. The caller has locked the products and the coupon. */
export async function insertOrder(tx: Tx, buyer: Actor, priced: Priced, terms: Terms): Promise<number> {
  const { lines, subtotal, coupon, shipping, shippingFee, total } = priced;
  const couponUseId = coupon && (await claimUse(tx, buyer.id, coupon));
  const { vatBasisPoints, sellerDetails } = await readSettings(tx);
  const order = await tx.db
    .insertInto('orders')
    .values({
      ...terms,
      subtotal,
      couponUseId,
      couponCode: coupon?.code,
      couponDiscount: coupon?.discount,
      shippingFee,
      weightKg: shipping.weightKg,
      weightFee: shipping.weightFee,
      carryingFee: shipping.carryingFee,
      total,
      buyerId: buyer.id,
      status: 'placed',
      ...paymentTermsOf(terms.wayToPay, total, tx.now),
      vatBasisPoints,
      sellerDetails,
      createdAt: tx.now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await insertLines(tx, order.id, lines);

  await recordEvent(tx, order, 'placed');
  // The admin hears of the others when their wait is over.
  if (canMove('ship', order, 'admin')) await announceReady(tx, order);
  return order.id;
}

/** With nothing to pay, no way to pay is used: the order is paid from the start, and ships as a cash order does. */
function paymentTermsOf(wayToPay: WayToPay, total: number, now: Date) {
  if (total === 0) return { wayToPay: 'cash', paymentMethod: 'cash', paymentStatus: 'paid', payBy: null } as const;
  const paymentMethod = methodOfWay[wayToPay];
  const payBy = paymentMethod === 'cash' ? null : after(now, timeToPay[paymentMethod]);
  return { wayToPay, paymentMethod, paymentStatus: 'waitingForPayment', payBy } as const;
}

async function insertLines(tx: Tx, orderId: number, lines: PricedLine<Line>[]): Promise<void> {
  const rows = lines.map((line, position) => ({
    orderId,
    productId: line.id,
    position,
    sku: line.sku,
    nameAr: line.nameAr,
    nameEn: line.nameEn,
    optionValues: optionValuesOf(line.id),
    unit: line.unit,
    addedUnit: line.addedUnit,
    quantityStep: line.quantityStep,
    listPrice: line.listPrice,
    price: line.price,
    quantity: line.quantity,
    couponDiscount: line.couponDiscount,
    note: line.note,
    isReturnable: line.isReturnable,
  }));
  await tx.db.insertInto('orderLines').values(rows).execute();
  await moveStock(
    tx,
    { reason: 'ordered', orderId },
    rows.map(({ productId, quantity }) => ({ productId, held: quantity })),
  );
}
