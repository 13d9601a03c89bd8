import type { Generated, JSONColumnType } from 'kysely';
import type { Schedule } from '../../../contract/api/delivery/slots.ts';
import type { City } from '../../../contract/rules/governorates.ts';
import type { Bilingual } from '../../../contract/rules/lang.ts';
import type {
  OrderEventKind,
  OrderState,
  RefundCause,
  ReturnReason,
} from '../../../contract/rules/lifecycles/order.ts';
import type { PaymentMethod } from '../../../contract/rules/money.ts';
import type { Unit } from '../../../contract/rules/shop/product-rules.ts';
import type { WayToPay } from '../../../contract/rules/shop/ways-to-pay.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    orders: Omit<OrderState, 'isPickUp'> & {
      id: Generated<number>;
      buyerId: string;
      fullName: string;
      /** Empty when the buyer has none. */
      email: string;
      phone: string;
      shippingAddress: string;
      city: string;
      state: City;
      districtId: number | null;
      lat: number | null;
      long: number | null;
      /** Its address is then the counter's. */
      isPickUp: Generated<boolean>;
      floor: number | null;
      hasLift: boolean | null;
      weightKg: Generated<number>;
      /** An earlier order of the same job, which paid for the trip. */
      travelsWith: number | null;
      /** Both are parts of `shippingFee`. */
      weightFee: Generated<number>;
      carryingFee: Generated<number>;
      subtotal: number;
      couponUseId: number | null;
      couponCode: string | null;
      couponDiscount: Generated<number>;
      shippingFee: number;
      total: number;
      vatBasisPoints: number;
      sellerDetails: string | null;
      /** Null when it is the way that has the payment method's name. */
      wayToPay: WayToPay | null;
      payBy: Date | null;
      /** Set on an order of a job's materials. */
      requestId: number | null;
      /** The worker of the open job that needs it. */
      awaitedBy: string | null;
      neededBy: Date | null;
      /** From the buyer, to the shop and its courier. */
      note: string | null;
      slotStartsAt: Date | null;
      slotEndsAt: Date | null;
      /** Someone picked the slot, so it does not follow a job's visit for as long as it ends before that. */
      isSlotPicked: Generated<boolean>;
      chooseBy: Date | null;
      receiptKey: string | null;
      wasReceiptRefused: Generated<boolean>;
      deliveredAt: Date | null;
      createdAt: Date;
    };
    orderLines: {
      orderId: number;
      productId: number;
      position: number;
      sku: string;
      nameAr: string;
      nameEn: string | null;
      /** Of a variant: its value for each of its family's options, in Arabic. */
      optionValues: Generated<string[]>;
      unit: Unit;
      addedUnit: Bilingual | null;
      quantityStep: number;
      listPrice: number;
      price: number;
      quantity: number;
      note: string | null;
      isReturnable: boolean;
      couponDiscount: Generated<number>;
      returningQuantity: Generated<number>;
      /** What the returns of that quantity refund. */
      returningAmount: Generated<number>;
    };
    orderEvents: {
      id: Generated<number>;
      orderId: number;
      kind: OrderEventKind;
      /** The member of staff who acted for the buyer. */
      clerkId: string | null;
      note: string | null;
      amount: number | null;
      receiptKey: string | null;
      at: Date;
    };
    deliverySchedule: Omit<Schedule, 'dayParts' | 'farGovernorates'> & {
      dayParts: JSONColumnType<Schedule['dayParts']>;
      farGovernorates: JSONColumnType<Schedule['farGovernorates']>;
    };
    cardAttempts: {
      id: Generated<number>;
      orderId: number;
      gatewayOrderId: number;
      declinedIds: Generated<string[]>;
      checkAt: Date | null;
      createdAt: Date;
    };
    payments: {
      id: Generated<number>;
      orderId: number;
      method: PaymentMethod;
      amount: number;
      currency: string;
      isApplied: boolean;
      attemptId: number | null;
      transactionId: number | null;
      givenBack: Generated<number>;
      at: Date;
    };
    refunds: {
      id: Generated<number>;
      orderId: number;
      paymentId: number;
      amount: number;
      cause: RefundCause;
      sentAt: Date | null;
      pendingId: number | null;
      madeAt: Date | null;
      madeBy: 'gateway' | 'hand' | null;
      createdAt: Date;
    };
    returns: {
      id: Generated<number>;
      orderId: number;
      productId: number;
      quantity: number;
      reason: ReturnReason;
      note: string | null;
      status: 'asked' | 'accepted' | 'refused';
      answer: string | null;
      /** What it refunds, without any shipping. It is fixed when the return is asked for. */
      goodsAmount: number;
      refundsShipping: Generated<boolean>;
      createdAt: Date;
    };
  }
}
