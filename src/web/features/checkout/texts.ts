import { defineTexts } from '../../i18n/define-texts.ts';

export const useCheckoutTexts = defineTexts({
  delivery: { ar: 'بيانات التوصيل', en: 'Delivery details' },
  pickUp: { ar: 'بيانات الاستلام', en: 'Pick-up details' },
  change: { ar: 'تغيير', en: 'Change' },
  fullName: { ar: 'الاسم بالكامل', en: 'Full name' },
  email: { ar: 'البريد الإلكتروني', en: 'Email' },
  phone: { ar: 'رقم الموبايل', en: 'Mobile number' },
  shippingAddress: { ar: 'عنوان التوصيل', en: 'Shipping address' },
  city: { ar: 'المدينة أو المنطقة', en: 'City or area' },
  confirm: { ar: 'أكّد الطلب', en: 'Place the order' },
  lastLook: { ar: 'نبعت الطلب؟', en: 'Send this order?' },
  confirmFor: { ar: 'اطلب بـ {{amount}}', en: 'Order for {{amount}}' },
  placing: { ar: 'بنسجّل طلبك…', en: 'Placing your order…' },
  notOrderedYet: { ar: 'دخلت حسابك، بس الطلب لسه ما اتبعتش', en: 'You are logged in, but the order is not placed yet' },
  lineAdded: {
    ar: '«\u2068{{name}}\u2069» × {{now}} زاد من سلة حسابك.',
    en: '"{{name}}" × {{now}} was added from your account\'s cart.',
  },
  lineGone: { ar: '«\u2068{{name}}\u2069» ما بقاش في السلة.', en: '"{{name}}" is no longer in the cart.' },
  lineChanged: {
    ar: 'كمية «\u2068{{name}}\u2069» بقت {{now}} بدل {{before}}.',
    en: 'The quantity of "{{name}}" is now {{now}}, not {{before}}.',
  },
  noteChanged: {
    ar: 'ملاحظة «\u2068{{name}}\u2069» زاد عليها اللي كان في سلة حسابك.',
    en: 'The note on "{{name}}" now also has what was in your account\'s cart.',
  },
  totalChanged: { ar: 'الإجمالي بقى {{now}} بدل {{before}}.', en: 'The total is now {{now}}, not {{before}}.' },
  checkAndConfirm: { ar: 'راجع الطلب، وأكّده لو مناسبك.', en: 'Check the order, and place it if it suits you.' },
  mendCart: { ar: 'في منتج في السلة محتاج تعديل الأول.', en: 'A product in your cart needs changing first.' },
  orderFailed: { ar: 'حدث خطأ أثناء إرسال الطلب', en: 'The order could not be placed' },
  orderPlaced: { ar: 'طلبك وصلنا', en: 'We have your order' },
});
