import { formTexts } from '../../contract/form-texts.ts';
import { defineTexts } from './define-texts.ts';

export const useCommonTexts = defineTexts('common', {
  ...formTexts,
  currency: { ar: 'جنيه', en: 'EGP' },
  today: { ar: 'النهارده', en: 'Today' },
  tomorrow: { ar: 'بكرة', en: 'Tomorrow' },
  yesterday: { ar: 'إمبارح', en: 'Yesterday' },
  justNow: { ar: 'دلوقتي', en: 'Just now' },

  ok: { ar: 'حسنًا', en: 'OK' },
  back: { ar: 'رجوع', en: 'Back' },
  close: { ar: 'اقفل', en: 'Close' },
  save: { ar: 'احفظ', en: 'Save' },
  saved: { ar: 'اتحفظ', en: 'Saved' },
  retry: { ar: 'جرّب تاني', en: 'Try again' },
  showMore: { ar: 'اعرض أكتر', en: 'Show more' },
  choose: { ar: 'اختار', en: 'Choose' },
  all: { ar: 'الكل', en: 'All' },
  optional: { ar: '(اختياري)', en: '(optional)' },
  loading: { ar: 'جارٍ التحميل', en: 'Loading' },
  showPassword: { ar: 'اعرض كلمة المرور', en: 'Show the password' },
  more: { ar: 'زوّد', en: 'More' },
  less: { ar: 'قلّل', en: 'Less' },
  governorate: { ar: 'المحافظة', en: 'Governorate' },
  requestWorker: { ar: 'اطلب صنايعي', en: 'Request a worker' },

  offline: { ar: 'النت فاصل. جرّب تاني', en: 'You are offline. Try again' },
  loadFailed: { ar: 'حدث خطأ في تحميل البيانات', en: 'Error loading data' },
  servicesFailed: { ar: 'حدث خطأ في تحميل الخدمات', en: 'Error loading services' },
  actionFailed: { ar: 'حصلت مشكلة. جرّب تاني', en: 'Something went wrong. Try again' },
  fillAllFields: { ar: 'الرجاء ملء جميع الحقول', en: 'Please fill all fields' },
  enterDetails: { ar: 'الرجاء إدخال التفاصيل!', en: 'Please enter the details!' },
  notAnImage: { ar: 'الملف ده مش صورة. اختار صورة.', en: 'This file is not a photo. Choose a photo.' },

  verified: { ar: 'موثّق', en: 'Verified' },
  newWorker: { ar: 'جديد', en: 'New' },
  outOfFive: { ar: '{{rating}} من 5', en: '{{rating}} out of 5' },
  jobs: {
    ar: {
      zero: 'لسه مفيش شغل',
      one: 'شغلانة واحدة',
      two: 'شغلانتين',
      few: '{{count}} شغلانات',
      many: '{{count}} شغلانة',
      other: '{{count}} شغلانة',
    },
    en: { one: '{{count}} job', other: '{{count}} jobs' },
  },
  experience: {
    ar: {
      zero: 'خبرة أقل من سنة',
      one: 'خبرة سنة',
      two: 'خبرة سنتين',
      few: 'خبرة {{count}} سنين',
      many: 'خبرة {{count}} سنة',
      other: 'خبرة {{count}} سنة',
    },
    en: { one: '{{count}} year in the trade', other: '{{count}} years in the trade' },
  },
});
