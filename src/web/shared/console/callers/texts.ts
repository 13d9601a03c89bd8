import { defineTexts } from '../../../i18n/define-texts.ts';

export const useCallerTexts = defineTexts({
  ringBack: { ar: 'أنهِ المكالمة، واتصل أنت برقم الحساب:', en: "Hang up, and ring the account's number yourself:" },
  noProvider: {
    ar: 'لن تصل العميل رسالة، ولن يستطيع الدخول برقمه، إذ لم يُضبط مزوّد لرسائل الهاتف. اقرأ له التفاصيل.',
    en: 'The customer gets no message, and cannot log in by number, since no provider of phone messages is set. Read the details out.',
  },
  sending: { ar: 'الرسالة قيد الإرسال إلى العميل.', en: 'The message to the customer is being sent.' },
  sent: {
    ar: 'أُبلغ العميل بآخر ما تمّ بالهاتف {{time}}.',
    en: 'The customer was sent word of the last step by phone: {{time}}.',
  },
  unreachable: {
    ar: 'لم تصل الرسالة إلى هذا الرقم. راجعه مع المتصل، واقرأ له التفاصيل.',
    en: 'The message could not reach this number. Check it with the caller, and read the details out.',
  },
  unsent: {
    ar: 'تعذّر إرسال آخر رسالة. اقرأ التفاصيل للعميل.',
    en: 'The last message could not be sent. Read the details out to the customer.',
  },
  worker: {
    ar: 'هذا رقم حساب صنايعي. اطلب من المتصل رقمًا آخر.',
    en: "This is the number of a worker's account. Ask the caller for another.",
  },
  suspended: {
    ar: 'هذا الحساب موقوف، فلا يمكن الحجز أو الطلب له.',
    en: 'This account is suspended, so nothing can be booked or ordered for it.',
  },
  idle: {
    ar: 'لم يُستخدم هذا الحساب منذ مدة، وقد يكون رقمه انتقل إلى شخص آخر.',
    en: 'This account has not been used for a while, and its number may have passed to someone else.',
  },
  noNumber: {
    ar: 'ليس لهذا الحساب رقم مؤكَّد، فلا يمكن التصرّف فيه بالهاتف. يدخل صاحبه إلى الموقع ويتصرّف بنفسه.',
    en: 'This account has no verified number, so nothing can be done for it by phone. Its owner can log in and do it.',
  },
  address: { ar: 'العنوان', en: 'Address' },
  notes: { ar: 'ملاحظات', en: 'Notes' },
  cancel: { ar: 'إلغاء بطلب العميل', en: 'Cancel for the customer' },
  callersReason: { ar: 'السبب كما قاله العميل', en: "The customer's reason" },
  notNeeded: { ar: 'مبقتش محتاجه', en: 'No longer needed' },
  badTime: { ar: 'الميعاد مش مناسب', en: 'The time does not suit' },
  recordCancel: { ar: 'سجّل الإلغاء', en: 'Record the cancellation' },
  recorded: { ar: 'تم التسجيل', en: 'Recorded' },
});
