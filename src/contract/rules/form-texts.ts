import type { Bilingual } from './lang.ts';
import type { FieldProblem } from './refusals.ts';

/** The problems that the web app also finds by itself, in the words that both sides use for them. */
export const formTexts = {
  required: { ar: 'هذا الحقل مطلوب', en: 'This field is required' },
  email: { ar: 'بريد إلكتروني غير صالح', en: 'Invalid email address' },
  passwordMismatch: { ar: 'كلمة المرور غير متطابقة!', en: 'Passwords do not match!' },
  offerMessage: { ar: 'الرجاء إدخال رسالة العرض', en: 'Please enter the offer message' },
  idImages: { ar: 'الرجاء اختيار صور الهوية', en: 'Please choose the ID images' },
  price: { ar: 'الرجاء إدخال سعر صحيح', en: 'Please enter a valid price' },
  amount: { ar: 'الرجاء إدخال مبلغ صحيح', en: 'Please enter a valid amount' },
  priceRange: {
    ar: 'الرجاء إدخال سعر صحيح، من 1 إلى 1,000,000 جنيه وبرقمين عشريين على الأكثر',
    en: 'Please enter a valid price, from 1 to 1,000,000 EGP with two decimals at most',
  },
  rating: { ar: 'الرجاء اختيار التقييم', en: 'Please select a rating' },
} satisfies Partial<Record<FieldProblem, Bilingual>>;
