// For the bill's card and the receipt, which load after the rest of a job's page.
import { defineTexts } from '../../../i18n/define-texts.ts';
import { billTexts } from './texts.ts';

export const useReceiptTexts = defineTexts({
  ...billTexts,
  shipping: { ar: 'توصيل الخامات', en: 'Shipping' },
  heldForPrice: { ar: 'الشحن واقف لحد ما السعر يتأكّد', en: 'On hold until the price is confirmed' },
  heldForChoice: {
    ar: 'الشحن واقف لحد ما العميل يأكّد إنه لسه عايزها',
    en: 'On hold until the customer confirms that it is still wanted',
  },
  shopOrder: { ar: 'طلب المتجر رقم {{id}}', en: 'Shop order {{id}}' },
  daysUntil: { ar: '{{days}}، حتى {{day}}', en: '{{days}}, until {{day}}' },
  extra: { ar: 'إضافة', en: 'Extra' },
  account: { ar: 'الحساب', en: 'The bill' },
  dueOn: { ar: 'التوصيل: {{slot}}', en: 'Delivery: {{slot}}' },
  coupon: { ar: 'كوبون، على حساب الموقع', en: 'Coupon, paid by the site' },
  afterCoupon: { ar: 'العميل يدفع للصنايعي', en: 'The customer pays the worker' },
  siteAdds: {
    ar: 'حقك كامل: الموقع بيضيف {{amount}} في كشف حسابك لما الشغل يخلص.',
    en: 'You get the full price: the site adds {{amount}} to your statement when the job is completed.',
  },
  agreed: { ar: 'المتفق عليه للصنايعي', en: 'Agreed with the worker' },
  paid: { ar: 'اتدفع', en: 'Paid' },
  remaining: { ar: 'الباقي', en: 'Remaining' },
  droppedStages: { ar: 'مراحل ما اتستلمتش', en: 'Stages not accepted' },
  dueBack: { ar: 'يرجع للعميل', en: 'Due back to the customer' },
  quote: { ar: 'بنود المقايسة', en: "The quote's lines" },
  notIncluded: { ar: 'مش داخل في السعر: {{list}}', en: 'Not included: {{list}}' },
  stages: { ar: 'المراحل', en: 'Stages' },
  acceptedOn: { ar: 'اتستلمت {{day}}', en: 'accepted on {{day}}' },
  notAccepted: { ar: 'مش محسوبة', en: 'not charged' },
  returned: { ar: 'مرتجع', en: 'Returned' },
  commission: { ar: 'عمولة المنصة', en: 'Commission' },
  disputed: { ar: 'عليه خلاف', en: 'Disputed' },
  reversed: { ar: 'اتشال باتفاقكم', en: 'Undone by both' },
  askedPrice: { ar: 'السعر المطلوب، مستني موافقة الصنايعي', en: "Asked, awaiting the worker's yes" },
  workerPrice: { ar: 'سعر الصنايعي', en: "The worker's price" },
  receipt: { ar: 'الإيصال', en: 'Receipt' },
  customer: { ar: 'العميل', en: 'Customer' },
  completedOn: { ar: 'تاريخ الإتمام', en: 'Completed on' },
  receiptNote: {
    ar: 'تُدفع المصنعية إلى الصنايعي مباشرة، ولا يُحتسب مدفوعًا إلا ما أكّده الطرفان. للخامات فاتورة مستقلة من المتجر.',
    en: 'Labour is paid straight to the worker, and only what both have confirmed counts as paid. Materials have their own invoice from the shop.',
  },
});
