import type { Bilingual } from '../lang.ts';
import type { OrderStatus, PaymentStatus } from '../lifecycles/order.ts';
import type { WayToPay } from './ways-to-pay.ts';

/** The same words on a page and in an export. */
export const orderTexts = {
  placed: { ar: 'تم الطلب', en: 'Placed' },
  shipped: { ar: 'في الطريق', en: 'On its way' },
  delivered: { ar: 'تم التسليم', en: 'Delivered' },
  undelivered: { ar: 'تعذّر التسليم', en: 'Not delivered' },
  cancelled: { ar: 'ملغي', en: 'Cancelled' },
  waitingForPayment: { ar: 'في انتظار الدفع', en: 'Waiting for payment' },
  paid: { ar: 'مدفوع', en: 'Paid' },
  notPaid: { ar: 'غير مدفوع', en: 'Not paid' },
  cash: { ar: 'كاش عند الاستلام', en: 'Cash on delivery' },
  mobileWallet: { ar: 'محفظة موبايل', en: 'Mobile wallet' },
  creditCard: { ar: 'كارت بنكي', en: 'Card' },
  instaPay: { ar: 'إنستاباي', en: 'InstaPay' },
  walletTransfer: { ar: 'تحويل لمحفظة', en: 'Wallet transfer' },
  bankTransfer: { ar: 'تحويل بنكي', en: 'Bank transfer' },
} satisfies Record<OrderStatus | PaymentStatus | WayToPay, Bilingual>;

/** What an order that is collected says instead. */
export const pickUpTexts = {
  shipped: { ar: 'جاهز للاستلام', en: 'Ready to collect' },
  delivered: { ar: 'تم الاستلام', en: 'Collected' },
  undelivered: { ar: 'لم يُستلم', en: 'Not collected' },
  cash: { ar: 'كاش في المحل', en: 'Cash at the counter' },
} satisfies Partial<typeof orderTexts>;

export function textsOf({ isPickUp }: { isPickUp: boolean }): typeof orderTexts {
  return isPickUp ? { ...orderTexts, ...pickUpTexts } : orderTexts;
}
