import type { Notices } from '../../notifications/notice.ts';

export const reminderNotices = {
  timeToBookAgain: {
    ar: 'طلبت نفكّرك: جه ميعاد «{job}». افتح واحجز، البيانات مكتوبة.',
    en: 'You asked for a reminder: it is time for "{job}". Open it to book, with everything filled in.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'طلبت نفكّرك: جه ميعاد تحجز {service} تاني.',
      en: 'You asked for a reminder: it is time to book again ({service}).',
    },
  },
  timeForHiddenTrade: {
    ar: 'طلبت نفكّرك: جه ميعاد «{job}»، بس الخدمة دي مش متاحة عندنا دلوقتي.',
    en: 'You asked for a reminder: it is time for "{job}", but we do not offer this trade now.',
    channels: ['push', 'mail'],
  },
} satisfies Notices;
