import type { Notices } from '../notifications/notice.ts';

export const flagNotices = {
  flagWaiting: {
    ar: 'بلاغ عن تقييم أو عرض خاص أو صورة في انتظار المراجعة.',
    en: 'A reported rating, promotion or photo is waiting for you.',
    channels: ['push', 'mail'],
  },
  flagUpheld: {
    ar: 'شلنا اللي بلّغت عنه: {reason}',
    en: 'We removed what you reported: {reason}',
    channels: [],
  },
  flagDismissed: {
    ar: 'راجعنا بلاغك، والمحتوى هيفضل: {reason}',
    en: 'We looked at your report, and it stays: {reason}',
    channels: [],
  },
  ratingRemoved: {
    ar: 'الإدارة شالت تقييمك: {reason}',
    en: 'Our staff removed your rating: {reason}',
    channels: [],
  },
  portfolioPhotoRemoved: {
    ar: 'الإدارة شالت صورة من صور شغلك: {reason}',
    en: 'Our staff removed a photo from your portfolio: {reason}',
    channels: ['push', 'mail'],
    phone: {
      ar: 'الإدارة شالت صورة من صور شغلك.',
      en: 'Our staff removed a photo from your portfolio.',
      isOnlyWithoutEmail: true,
    },
  },
  promotionRemoved: {
    ar: 'الإدارة شالت عرضك الخاص: {reason}',
    en: 'Our staff removed your promotion: {reason}',
    channels: ['push', 'mail'],
    phone: { ar: 'الإدارة شالت عرضك الخاص.', en: 'Our staff removed your promotion.', isOnlyWithoutEmail: true },
  },
} satisfies Notices;
