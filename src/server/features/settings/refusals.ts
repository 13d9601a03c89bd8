import type { RefusalTexts } from '../../platform/refusal-texts.ts';

export const settingsRefusals = {
  fieldProblems: {
    instaPayAddress: {
      ar: 'اكتب عنوان إنستاباي، مثل name@instapay',
      en: 'Enter an InstaPay address, such as name@instapay',
    },
    latinName: { ar: 'اكتب الاسم بحروف إنجليزية', en: 'Write the name in English letters' },
  },

  fieldLabels: {
    appStoreUrl: { ar: 'رابط التطبيق', en: "The app's link" },
    commissionPercent: { ar: 'العمولة', en: 'Commission' },
    contactEmail: { ar: 'بريد التواصل', en: 'Contact email' },
    contactPhone: { ar: 'هاتف التواصل', en: 'Contact phone' },
    contactWhatsapp: { ar: 'رقم واتساب', en: 'WhatsApp number' },
    inspectionFee: { ar: 'رسم المعاينة', en: 'Inspection fee' },
    inspectionFees: { ar: 'رسوم المعاينة', en: 'Inspection fees' },
    instaPayAddress: { ar: 'عنوان إنستاباي', en: 'InstaPay address' },
    lowStock: { ar: 'حد المخزون المنخفض', en: 'Low-stock level' },
    sellerDetails: { ar: 'بيانات البائع', en: 'Seller details' },
    shippingFee: { ar: 'رسوم التوصيل', en: 'Shipping fee' },
    shippingFees: { ar: 'رسوم التوصيل', en: 'Shipping fees' },
    textAr: { ar: 'النص العربي', en: 'Arabic text' },
    textEn: { ar: 'النص الإنجليزي', en: 'English text' },
    transferDetails: { ar: 'بيانات التحويل', en: 'Transfer details' },
    urgentFee: { ar: 'رسم الطلب المستعجل', en: 'Urgent call-out fee' },
    vatPercent: { ar: 'الضريبة', en: 'VAT' },
    walletNumber: { ar: 'رقم المحفظة', en: 'Wallet number' },
  },
} satisfies RefusalTexts;
