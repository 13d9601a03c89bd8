import type { Bilingual } from '../../../../contract/rules/lang.ts';
import { defineTexts } from '../../../i18n/define-texts.ts';

export const useFaceReviewTexts = defineTexts({
  title: { ar: 'الصورة الشخصية', en: 'Face photo' },
  none: {
    ar: 'لم يرسل صورة شخصية. ستُطلب منه بعد التوثيق.',
    en: 'None was sent. An approved worker is prompted for one.',
  },
  sent: { ar: 'أُرسلت: {{when}}', en: 'Sent: {{when}}' },
  withId: { ar: 'تُقبل مع البطاقة، من قائمة المراجعة.', en: 'It is approved with the ID, in the checklist.' },
  afterClaim: { ar: 'تظهر للعملاء بعد استلام الحساب.', en: 'Customers see it once the account is claimed.' },
  shownNow: { ar: 'ظاهرة للعملاء الآن، دون علامة المطابقة.', en: 'Customers see it now, without the mark of a match.' },
  notShown: { ar: 'لن تظهر للعملاء قبل قبولها.', en: 'Customers do not see it until you approve it.' },
  present: { ar: 'الحالية، وهي مطابقة', en: 'Present, and checked' },
  approve: { ar: 'مطابقة للبطاقة', en: 'It matches' },
  approved: { ar: 'تم قبول الصورة', en: 'The photo is approved' },
  reject: { ar: 'رفض الصورة', en: 'Reject the photo' },
  rejectNote: {
    ar: 'تُحذف الصورة ويُطلب غيرها. لا تتغيّر حالة الحساب.',
    en: "The photo is deleted, and another is asked for. The account's status does not change.",
  },
});

/** Ready-made messages, which are sent in the worker's language. */
export const faceReasons: Bilingual[] = [
  { ar: 'الوش مش واضح. صوّر تاني في نور كويس.', en: 'The face is not clear. Take it again in good light.' },
  { ar: 'الصورة مش لصاحب البطاقة. صوّر وشّك إنت.', en: 'This is not the person on the ID. Photograph your own face.' },
];
