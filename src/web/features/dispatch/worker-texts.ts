import { defineTexts } from '../../i18n/define-texts.ts';

export const useStateTexts = defineTexts({
  booked: { ar: 'محجوز', en: 'Booked' },
  assigned: { ar: 'ننتظر رده', en: 'Asked' },
  replaced: { ar: 'استُبدل', en: 'Replaced' },
  offered: { ar: 'قدّم عرضًا', en: 'Offered' },
  declined: { ar: 'اعتذر', en: 'Declined' },
  opened: { ar: 'فتح الطلب', en: 'Opened it' },
  told: { ar: 'أُبلغ', en: 'Told' },
  matched: { ar: 'مطابق', en: 'Matches' },
  excluded: { ar: 'مستبعد', en: 'Excluded' },
});

export const useExclusionTexts = defineTexts({
  suspended: { ar: 'حسابه موقوف', en: 'Suspended' },
  unapproved: { ar: 'هويته غير موثّقة', en: 'ID not approved' },
  stoppedForDebt: { ar: 'موقوف عن الشغل الجديد حتى يسدّد العمولة', en: 'Stopped for unpaid commission' },
  blocked: { ar: 'بينه وبين العميل حظر', en: 'Blocked with the customer' },
  busy: { ar: 'لديه زيارة في هذا الوقت', en: 'Has a visit then' },
  midVisit: { ar: 'لم يُنهِ زيارته الحالية', en: 'Still on a visit' },
  outOfReach: { ar: 'العنوان خارج نطاقه', en: 'Out of reach' },
  rating: { ar: 'تقييمه خارج ما طلبه العميل', en: "Outside the customer's ratings" },
  notAvailable: { ar: 'غير متاح الآن', en: 'Not available now' },
  noMenuJobs: { ar: 'لا يقبل هذا العمل من القائمة', en: 'Does not take this menu job' },
  outsideHours: { ar: 'خارج ساعات عمله', en: 'Outside working hours' },
});
