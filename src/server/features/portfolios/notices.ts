import type { Notices } from '../notifications/notice.ts';

export const portfolioNotices = {
  photoConsentAsked: {
    ar: 'الصنايعي بيستأذنك يعرض صور من طلب رقم {id} في صفحته. شوف الصور، ووافق أو ارفض.',
    en: 'Your worker asks to show photos of request {id} on a public profile. See them, and say yes or no.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'الصنايعي بيستأذنك يعرض صور من طلب رقم {id}.',
      en: 'Your worker asks to show photos of request {id}.',
    },
  },
  photoConsentGiven: {
    ar: 'العميل وافق، وصور طلب رقم {id} بقت في صفحتك.',
    en: 'The customer said yes. The photos of request {id} are on your profile.',
    channels: ['push'],
  },
  photoConsentDeclined: {
    ar: 'العميل فضّل إن صور طلب رقم {id} ما تتعرضش.',
    en: 'The customer would rather not show the photos of request {id}.',
    channels: [],
  },
  photoConsentWithdrawn: {
    ar: 'العميل سحب موافقته، فشلنا صور طلب رقم {id} من صفحتك.',
    en: 'The customer withdrew consent, so the photos of request {id} have left your profile.',
    channels: [],
  },
} satisfies Notices;
