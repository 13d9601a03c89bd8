import { defineTexts } from '../../i18n/define-texts.ts';

export const useShopSettingsTexts = defineTexts({
  shipping: { ar: 'رسوم التوصيل', en: 'Shipping fees' },
  shippingFee: { ar: 'الرسوم الافتراضية', en: 'Default fee' },
  exceptions: { ar: 'رسوم خاصة بمحافظات', en: 'Fees by governorate' },
  exceptionsHint: { ar: 'الخانة الفارغة تأخذ الرسوم الافتراضية.', en: 'An empty one takes the default fee.' },
  payments: { ar: 'الدفع', en: 'Payments' },
  transferDetails: { ar: 'بيانات التحويل', en: 'Transfer details' },
  transferHint: {
    ar: 'رقم الحساب أو عنوان إنستاباي أو المحفظة. بدونها لا يُعرض الدفع بالتحويل.',
    en: 'An account, an InstaPay address or a wallet. Without them, transfers are not offered.',
  },
  cardsOn: { ar: 'الدفع بالبطاقة يعمل.', en: 'Cards are on.' },
  cardsOff: {
    ar: 'الدفع بالبطاقة يحتاج إعدادات Paymob على الخادم.',
    en: 'Cards need the Paymob settings on the server.',
  },
  invoiceAndStock: { ar: 'الفاتورة والمخزون', en: 'Invoices and stock' },
  sellerDetails: { ar: 'بيانات البائع في الفاتورة', en: 'Seller details on invoices' },
  sellerHint: {
    ar: 'الاسم القانوني والعنوان ورقم التسجيل الضريبي.',
    en: 'The legal name, the address and the tax number.',
  },
  vatPercent: { ar: 'الضريبة المشمولة %', en: 'VAT included, %' },
  lowStock: { ar: 'حد قرب النفاد', en: 'Low-stock level' },
  freeUntilSet: {
    ar: 'الشحن مجاني حتى تكتب رسمًا. اكتب 0 إن أردته مجانيًا.',
    en: 'Shipping is free until you give a fee. Enter 0 to keep it so.',
  },
});
