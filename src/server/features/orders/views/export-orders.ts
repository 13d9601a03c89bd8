import type { OrderSummary } from '../../../../contract/api/orders/orders.ts';
import type { Period } from '../../../../contract/api/table-query.ts';
import { cairoDay, cairoTime } from '../../../../contract/rules/cairo-time.ts';
import { governorates } from '../../../../contract/rules/governorates.ts';
import { textsOf } from '../../../../contract/rules/shop/order-texts.ts';
import type { Scope } from '../../../platform/context.ts';
import { translateErasedNames } from '../../../platform/db/erased.ts';
import { readInBatches } from '../../../platform/db/paging.ts';
import { isInPeriod } from '../../../platform/db/table-query.ts';
import type { Sheet } from '../../../platform/sheets/write-workbook.ts';
import { selectOrders, toSummary } from './order-rows.ts';

const orderNumber = { ar: 'رقم الطلب', en: 'Order' };

const yesOrNo = (isSo: boolean) => (isSo ? { ar: 'نعم', en: 'Yes' } : { ar: 'لا', en: 'No' });
const discountHeader = { ar: 'خصم الكوبون', en: 'Coupon discount' };

const orderHeaders = [
  orderNumber,
  { ar: 'اليوم', en: 'Day' },
  { ar: 'الساعة', en: 'Time' },
  { ar: 'الاسم', en: 'Name' },
  { ar: 'الموبايل', en: 'Mobile' },
  { ar: 'البريد الإلكتروني', en: 'Email' },
  { ar: 'المحافظة', en: 'Governorate' },
  { ar: 'المدينة', en: 'City' },
  { ar: 'العنوان', en: 'Address' },
  { ar: 'الحالة', en: 'Status' },
  { ar: 'طريقة الدفع', en: 'Payment method' },
  { ar: 'حالة الدفع', en: 'Payment status' },
  { ar: 'المنتجات', en: 'Subtotal' },
  { ar: 'التوصيل', en: 'Shipping' },
  { ar: 'الإجمالي', en: 'Total' },
  { ar: 'المردود', en: 'Refunded' },
  { ar: 'مستحق الرد', en: 'Refund due' },
  { ar: 'يوم التوصيل', en: 'Delivery day' },
  { ar: 'وقت التوصيل', en: 'Delivery hours' },
  { ar: 'ملاحظة الطلب', en: 'Order note' },
  { ar: 'استلام من المحل', en: 'Pick-up' },
  { ar: 'الوزن، كجم', en: 'Weight, kg' },
  { ar: 'الدور', en: 'Floor' },
  { ar: 'مصعد', en: 'Lift' },
  { ar: 'من التوصيل: الوزن', en: 'Of shipping: weight' },
  { ar: 'من التوصيل: طلوع السلم', en: 'Of shipping: carrying up' },
  { ar: 'مع الطلب', en: 'Travels with' },
  { ar: 'الكوبون', en: 'Coupon' },
  discountHeader,
];

const lineHeaders = [
  orderNumber,
  { ar: 'الكود', en: 'SKU' },
  { ar: 'المنتج', en: 'Product' },
  { ar: 'الوحدة', en: 'Unit' },
  { ar: 'الكمية', en: 'Quantity' },
  { ar: 'سعر الوحدة', en: 'Unit price' },
  { ar: 'الإجمالي', en: 'Total' },
  { ar: 'ملاحظة', en: 'Note' },
  discountHeader,
];

export async function readOrderSheets({ db, lang }: Scope, period: Period): Promise<Sheet[]> {
  const query = selectOrders(db).where(isInPeriod('createdAt', period));
  const orders = await readInBatches(query, (row) => toSummary(row, lang));

  const toOrderRow = (order: OrderSummary) => [
    order.id,
    cairoDay(new Date(order.createdAt)),
    cairoTime(new Date(order.createdAt)),
    translateErasedNames(order.fullName, lang),
    order.phone.replace(/^\+20/, '0'),
    order.email,
    governorates[order.state][lang],
    order.city,
    order.shippingAddress,
    ...[order.status, order.wayToPay ?? order.paymentMethod, order.paymentStatus].map(
      (key) => textsOf(order)[key][lang],
    ),
    order.subtotal,
    order.shippingFee,
    order.total,
    order.refundedAmount,
    order.refundDue,
    order.deliverySlot?.day ?? '',
    order.deliverySlot ? `${order.deliverySlot.from}–${order.deliverySlot.to}` : '',
    order.note ?? '',
    yesOrNo(order.isPickUp)[lang],
    order.weightKg,
    order.floor,
    order.hasLift === null ? null : yesOrNo(order.hasLift)[lang],
    order.weightFee,
    order.carryingFee,
    order.travelsWith,
    order.couponCode,
    order.couponDiscount,
  ];
  const toLineRows = ({ id, products }: OrderSummary) =>
    products.map(({ sku, name, unitName, note, quantity, price, lineTotal, couponDiscount }) => [
      id,
      sku,
      name,
      unitName,
      quantity,
      price,
      lineTotal,
      note,
      couponDiscount,
    ]);

  return [
    { name: { ar: 'الطلبات', en: 'Orders' }, headers: orderHeaders, rows: orders.map(toOrderRow) },
    { name: { ar: 'البنود', en: 'Lines' }, headers: lineHeaders, rows: orders.flatMap(toLineRows) },
  ];
}
