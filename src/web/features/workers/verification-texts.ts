import { defineTexts } from '../../i18n/define-texts.ts';

export const useVerificationTexts = defineTexts({
  title: { ar: 'توثيق الحساب', en: 'Account verification' },
  unsubmitted: { ar: 'لسه ما اترفعتش', en: 'Not uploaded' },
  pending: { ar: 'في انتظار المراجعة', en: 'Pending review' },
  approved: { ar: 'مقبولة', en: 'Approved' },
  rejected: { ar: 'مرفوضة', en: 'Rejected' },
  unsent: { ar: 'جاهزة للإرسال', en: 'Ready to send' },

  unsubmittedTitle: { ar: 'وثّق حسابك علشان تستقبل طلبات', en: 'Verify your account to get requests' },
  unsubmittedText: {
    ar: 'صوّر وش وضهر بطاقتك وصوّر وشّك، وإحنا هنراجعهم.',
    en: 'Photograph both sides of your ID and your face, and we will review them.',
  },
  pendingTitle: { ar: 'بنراجع بطاقتك', en: 'We are reviewing your ID' },
  pendingText: { ar: 'هيوصلك إشعار أول ما نخلّص.', en: 'You will be notified as soon as we are done.' },
  approvedTitle: { ar: 'حسابك موثّق', en: 'Your account is verified' },
  approvedText: { ar: 'تقدر تستقبل طلبات وتقدّم عروض.', en: 'You can get requests and make offers.' },
  rejectedTitle: { ar: 'محتاجين صورة تانية لبطاقتك', en: 'We need another picture of your ID' },
  warning: {
    ar: 'لازم حسابك يتوثّق قبل ما تستخدم المنصة.',
    en: 'Your account must be verified before you can use the platform.',
  },
  uploadNow: { ar: 'صوّر البطاقة', en: 'Photograph your ID' },
  seeStatus: { ar: 'شوف حالة التوثيق', en: 'See the status' },
  seeRequests: { ar: 'شوف الطلبات', en: 'See the requests' },
  later: { ar: 'بعدين', en: 'Later' },

  front: { ar: 'وش البطاقة', en: 'Front of the ID' },
  back: { ar: 'ضهر البطاقة', en: 'Back of the ID' },
  example: {
    ar: 'مثال: البطاقة كاملة والأربع أركان باينين',
    en: 'Example: the whole card, with all four corners showing',
  },
  takePhoto: { ar: 'صوّر', en: 'Take photo' },
  retake: { ar: 'صوّر تاني', en: 'Retake' },
  fromGallery: { ar: 'من الصور', en: 'From gallery' },
  tips: {
    ar: 'صوّر في نور كويس ومن غير فلاش، وخلّي الأربع أركان باينين.',
    en: 'Use good light and no flash, and keep all four corners in view.',
  },
  privacy: {
    ar: 'صور البطاقة بتتحفظ مشفّرة، ومحدش بيشوفها غيرك إنت والإدارة.',
    en: 'ID pictures are stored encrypted. Only you and our team can see them.',
  },
  idNumber: { ar: 'الرقم القومي', en: 'National ID number' },
  idNumberHint: { ar: '14 رقم، تحت في وش البطاقة', en: '14 digits, at the bottom of the front' },
  send: { ar: 'ابعت للمراجعة', en: 'Send for review' },
  sent: { ar: 'البطاقة وصلتنا، وهنراجعها', en: 'We have your ID, and will review it' },
  failed: { ar: 'حدث خطأ أثناء رفع صور الهوية', en: 'The ID pictures could not be uploaded' },
});
