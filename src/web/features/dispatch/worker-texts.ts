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

/** They follow a comma or a colon, so a line that starts with one raises its first letter. */
export const useExclusionTexts = defineTexts({
  suspended: { ar: 'حسابه موقوف', en: 'suspended' },
  unapproved: { ar: 'هويته غير موثّقة', en: 'ID not approved' },
  stoppedForDebt: { ar: 'موقوف عن الشغل الجديد حتى يسدّد العمولة', en: 'stopped for unpaid commission' },
  blocked: { ar: 'بينه وبين العميل حظر', en: 'blocked with the customer' },
  busy: { ar: 'لديه زيارة في هذا الوقت', en: 'has a visit then' },
  midVisit: { ar: 'لم يُنهِ زيارته الحالية', en: 'still on a visit' },
  outOfReach: { ar: 'العنوان خارج نطاقه', en: 'out of reach' },
  rating: { ar: 'تقييمه خارج ما طلبه العميل', en: "outside the customer's ratings" },
  notAvailable: { ar: 'غير متاح الآن', en: 'not available now' },
  noMenuJobs: { ar: 'لا يقبل هذا العمل من القائمة', en: 'does not take this menu job' },
  outsideHours: { ar: 'خارج ساعات عمله', en: 'outside working hours' },
});
