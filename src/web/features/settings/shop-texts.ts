import { defineTexts } from '../../i18n/define-texts.ts';

export const useShopSettingsTexts = defineTexts({
  shipping: { ar: 'رسوم التوصيل', en: 'Shipping fees' },
  shippingFee: { ar: 'الرسوم الافتراضية', en: 'Default fee' },
  exceptions: { ar: 'رسوم خاصة بمحافظات', en: 'Fees by governorate' },
  exceptionsHint: { ar: 'الخانة الفارغة تأخذ الرسوم الافتراضية.', en: 'An empty one takes the default fee.' },
  moreOfDelivery: { ar: 'المناطق والوزن والأدوار والاستلام', en: 'Districts, weight, floors and pick-up' },
  payments: { ar: 'الدفع', en: 'Payments' },
  accountsHint: {
    ar: 'يُعرض على المشتري ما تملؤه منها، ثم تؤكد أنت وصول كل تحويل.',
    en: 'Buyers are offered those that you fill in, and you confirm each transfer yourself.',
  },
  instaPayAddress: { ar: 'عنوان إنستاباي', en: 'InstaPay address' },
  walletNumber: { ar: 'رقم المحفظة', en: 'Wallet number' },
  transferDetails: { ar: 'بيانات التحويل البنكي', en: 'Bank transfer details' },
  transferHint: {
    ar: 'البنك وصاحب الحساب ورقمه، كلٌّ في سطر.',
    en: 'The bank, the account holder and the number, each on its own line.',
  },
  mobileWalletOn: { ar: 'الدفع بالمحافظ عبر Paymob يعمل.', en: 'Mobile wallets through Paymob are on.' },
  mobileWalletOff: {
    ar: 'الدفع بالمحافظ يحتاج رقم تكاملها في إعدادات Paymob على الخادم.',
    en: 'Mobile wallets need their integration id in the Paymob settings on the server.',
  },
  creditCardOn: { ar: 'الدفع بالبطاقة يعمل.', en: 'Cards are on.' },
  creditCardOff: {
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
