import { defineTexts } from '../../i18n/define-texts.ts';

export const useTexts = defineTexts({
  title: { ar: 'حجز بالهاتف', en: 'Phone booking' },
  nextCall: { ar: 'مكالمة جديدة', en: 'New call' },
  number: { ar: 'رقم موبايل المتصل', en: "The caller's mobile number" },
  numberHint: {
    ar: 'نبحث في أرقام الدخول فقط، لا في أرقام التواصل غير المؤكَّدة.',
    en: 'Only login numbers are searched, never unverified contact numbers.',
  },
  find: { ar: 'ابحث', en: 'Find' },
  noAccount: { ar: 'لا يوجد حساب بهذا الرقم', en: 'This number has no account' },
  readBack: { ar: 'اقرأ الرقم على المتصل قبل فتح الحساب:', en: 'Read it back to the caller before you open one:' },
  enrolled: {
    ar: 'سجّلنا صنايعيًا بهذا الرقم، ولم يستلم حسابه بعد. فتح حساب عميل يمنعه من استلامه، فإن كان هو المتصل فاطلب رقمًا آخر.',
    en: "A worker was enrolled with this number, and has yet to claim the account. A customer's account would block that. If the caller is that worker, ask for another number.",
  },
  name: { ar: 'اسم المتصل', en: "The caller's name" },
  inEnglish: { ar: 'رسائله بالإنجليزية', en: 'Send messages in English' },
  open: { ar: 'افتح حسابًا وتابع', en: 'Open an account and go on' },

  wrongNumber: { ar: 'تصحيح الرقم', en: 'Correct the number' },
  rightNumber: { ar: 'الرقم الصحيح', en: 'The right number' },
  correctNote: {
    ar: 'ينتقل الحساب وطلباته إلى الرقم الصحيح، ويتغيّر كود الباب.',
    en: 'The account and all that it has move to the right number, and the door code changes.',
  },
  notTheirs: {
    ar: 'اتصلت بهذا الرقم، وهو ليس رقم صاحب الطلب',
    en: "I rang this number, and it is not the customer's",
  },
  corrected: { ar: 'تم تصحيح الرقم', en: 'The number is corrected' },

  checkOwner: { ar: 'تأكّد من صاحب الرقم', en: 'Make sure who has the number' },
  rangBack: { ar: 'اتصلت بهذا الرقم، وردّ المتصل نفسه', en: 'I rang this number, and the same caller answered' },
  askDetails: {
    ar: 'اسأله عن اسمه وعنوانه، وقارنهما بما هنا. لا تقرأ عليه شيئًا منها.',
    en: 'Ask for their name and address, and compare them with these. Read none of it out.',
  },
  isOwner: { ar: 'هو صاحب الحساب', en: "It is the account's owner" },
  isStranger: { ar: 'الرقم مع شخص آخر الآن', en: 'Someone else has the number now' },
  strangerNote: {
    ar: 'يبقى الحساب القديم بلا رقم، ويُفتح للمتصل حساب جديد.',
    en: 'The old account is kept without the number, and the caller gets a new one.',
  },

  what: { ar: 'ماذا يريد المتصل؟', en: 'What does the caller want?' },
  menu: { ar: 'من القائمة', en: 'From the menu' },
  request: { ar: 'طلب عروض', en: 'Ask for offers' },
  urgent: { ar: 'طلب عاجل', en: 'Urgent call' },
  shop: { ar: 'من المتجر', en: 'From the shop' },
  underWay: { ar: 'طلباته المفتوحة', en: 'Open for this customer' },
  nothingOpen: { ar: 'لا توجد طلبات مفتوحة.', en: 'Nothing is open.' },
  done: { ar: 'تم. اقرأ التفاصيل على المتصل', en: 'Done. Read this out to the caller' },
  somethingElse: { ar: 'طلب آخر للمتصل نفسه', en: 'More for this caller' },

  products: { ar: 'المنتجات', en: 'Products' },
  chooseProducts: { ar: 'اختر منتجًا واحدًا على الأقل', en: 'Choose at least one product' },
  placeOrder: { ar: 'سجّل الطلب، والدفع عند الاستلام', en: 'Place the order, cash on delivery' },
  orderNumber: { ar: 'طلب شراء رقم {{id}}', en: 'Order {{id}}' },
  cancelOrder: { ar: 'إلغاء طلب الشراء رقم {{id}}', en: 'Cancel order {{id}}' },
  keepOrder: { ar: 'العميل يريده', en: 'The customer keeps it' },
});
