import { defineTexts } from '../../i18n/define-texts.ts';

export const useCartTexts = defineTexts({
  empty: { ar: 'السلة فاضية', en: 'Your cart is empty' },
  emptyHow: { ar: 'اختار اللي محتاجه من المتجر.', en: 'Choose what you need from the shop.' },
  clear: { ar: 'فضّي السلة', en: 'Clear the cart' },
  clearAsk: { ar: 'نفضّي السلة؟', en: 'Clear the cart?' },
  cleared: { ar: 'السلة اتفضّت', en: 'The cart is cleared' },
  clearFailed: { ar: 'حدث خطأ أثناء إفراغ السلة', en: 'Error clearing cart' },
  loadFailed: { ar: 'حدث خطأ في تحميل السلة', en: 'Error loading cart' },
  syncFailed: { ar: 'حدث خطأ في مزامنة السلة مع الخادم', en: 'Error syncing the cart with the server' },
  changed: { ar: 'عدّلنا في سلتك', en: 'Your cart has changed' },
  gone: { ar: '«{{name}}» ما بقاش موجود في المتجر.', en: '"{{name}}" is no longer in the shop.' },
  priceChanged: { ar: 'السعر اتغيّر. كان {{price}}.', en: 'The price has changed. It was {{price}}.' },
  lowerPrice: {
    ar: 'زوّد {{more}}، والسعر ينزل لـ {{price}}.',
    en: 'Add {{more}}, and the price falls to {{price}}.',
  },
  take: { ar: 'خليها {{quantity}}', en: 'Make it {{quantity}}' },
  summary: { ar: 'ملخص الطلب', en: 'Summary' },
  allReturnable: { ar: 'المنتجات دي كلها ينفع ترجّعها.', en: 'All of these can be returned.' },
  notReturnable: { ar: 'ما يترجّعش إلا لو فيه عيب', en: 'Returnable only if faulty' },
  guestNote: {
    ar: 'كمّل طلبك تحت، وفي الآخر هنأكّد إنه إنت. السلة محفوظة على الجهاز ده.',
    en: 'Fill in your order below, and confirm who you are at the end. The cart is kept on this device.',
  },
  logInToOrder: { ar: 'عندك حساب؟ ادخل بيه', en: 'Have an account? Log in' },
  verifyNote: {
    ar: 'السلة محفوظة على الجهاز ده. تقدر تطلبها بعد ما نوثّق حسابك.',
    en: 'The cart is kept on this device. You can order it once your account is verified.',
  },
  verify: { ar: 'وثّق حسابك', en: 'Verify your account' },
  adminNote: { ar: 'حساب الإدارة لا يشتري من المتجر.', en: 'An admin account cannot buy from the shop.' },
});
