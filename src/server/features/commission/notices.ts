import type { Notices } from '../notifications/notice.ts';

export const commissionNotices = {
  settlementRecorded: {
    ar: 'سجّلنا إنك دفعت {price} من العمولة.',
    en: 'We recorded your payment of {price} of commission.',
    channels: ['push'],
  },
  settlementVoided: {
    ar: 'دفعة العمولة بـ {price} اتلغت من كشف حسابك: {reason}',
    en: 'A commission payment of {price} was taken off your statement: {reason}',
    channels: ['push', 'mail'],
    phone: {
      ar: 'دفعة عمولة بـ {price} اتشالت من كشف حسابك.',
      en: 'A commission payment of {price} was taken off your statement.',
      isOnlyWithoutEmail: true,
    },
  },
  payoutRecorded: {
    ar: 'سجّلنا إننا دفعنا لك {price} من رصيدك.',
    en: 'We recorded paying you {price} of your balance.',
    channels: ['push'],
  },
  payoutVoided: {
    ar: 'دفعتنا ليك بـ {price} اتلغت من كشف حسابك: {reason}',
    en: 'Our payment to you of {price} was taken off your statement: {reason}',
    channels: ['push', 'mail'],
  },
} satisfies Notices;
