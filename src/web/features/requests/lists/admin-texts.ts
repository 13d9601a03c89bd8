import { defineTexts } from '../../../i18n/define-texts.ts';

export const useRequestAdminTexts = defineTexts({
  all: { ar: 'الكل', en: 'All' },
  urgent: { ar: 'مستعجلة بلا رد', en: 'Urgent, untaken' },
  stranded: { ar: 'فقدت الصنايعي', en: 'Lost their worker' },
  unanswered: { ar: 'بلا عروض', en: 'No offer' },
  pending: { ar: 'منتظرة', en: 'Pending' },
  waitingForExecution: { ar: 'محجوزة', en: 'Booked' },
  completed: { ar: 'تمت', en: 'Completed' },
  ended: { ar: 'لم تتم', en: 'Called off' },
  unansweredWhy: {
    ar: 'مرّت عليها ساعتان أو أكثر دون عرض: قد تحتاج صنايعية أكثر في صنعتها أو محافظتها.',
    en: 'Two hours old or more, with no offer: their trade or governorate may need more workers.',
  },
  strandedWhy: {
    ar: 'اتصل بالعميل: يستطيع من صفحة طلبه أن يحجز موعدًا آخر بالسعر نفسه، أو يطلب عروضًا، أو يلغي.',
    en: "Call the customer, who can book another time at the same price, ask for offers or cancel, on the request's page.",
  },
});
