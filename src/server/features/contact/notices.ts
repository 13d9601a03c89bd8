import type { Notices } from '../notifications/notice.ts';

export const contactNotices = {
  contactWaiting: {
    ar: 'رسالة جديدة من صفحة «اتصل بنا».',
    en: 'A new message has come from the contact page.',
    channels: ['push', 'mail'],
  },
} satisfies Notices;
