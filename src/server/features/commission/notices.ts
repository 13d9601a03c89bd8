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

  commissionReceiptWaiting: {
    ar: 'إيصال عمولة بـ {price} من {name} ينتظر التأكيد.',
    en: 'A commission receipt for {price} from {name} is waiting to be confirmed.',
    channels: ['push'],
  },
  commissionReceiptRefused: {
    ar: 'إيصال العمولة بـ {price} ما اتقبلش: {reason}',
    en: 'Your commission receipt for {price} was not accepted: {reason}',
    channels: ['push', 'mail'],
    phone: {
      ar: 'إيصال العمولة بـ {price} ما اتقبلش.',
      en: 'Your commission receipt for {price} was not accepted.',
      endedBy: ['settlementRecorded'],
    },
  },
  commissionDue: {
    ar: 'عليك عمولة {price}، وآخر ميعاد للدفع {day}.',
    en: 'You owe {price} of commission. Pay by {day}.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'عليك عمولة {price}، آخر ميعاد {day}.',
      en: 'You owe {price} of commission, by {day}.',
      endedBy: ['settlementRecorded'],
    },
  },
  commissionOverdue: {
    ar: 'ميعاد العمولة فات من {day}، وعليك {price}.',
    en: 'Your commission was due on {day}. You owe {price}.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'ميعاد العمولة فات، وعليك {price}.',
      en: 'Your commission is overdue. You owe {price}.',
      endedBy: ['settlementRecorded'],
    },
  },
  debtOverLimit: {
    ar: 'العمولة اللي عليك بقت {price} وعدّت الحد. ادفع قبل {when} علشان الشغل الجديد ما يقفش.',
    en: 'You owe {price} of commission, which is over the limit. Pay by {when}, or new jobs will stop.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'عليك عمولة {price}. ادفع قبل {day} علشان الشغل ما يقفش.',
      en: 'You owe {price} of commission. Pay before {day}, or new jobs will stop.',
      isTurningPoint: true,
    },
  },
  debtStopped: {
    ar: 'الشغل الجديد وقف لأن عليك عمولة {price}. الشغل المحجوز مكمّل. ادفع، والشغل يرجع أول ما نأكّد.',
    en: 'New jobs have stopped, since you owe {price} of commission. Booked jobs go on. Pay, and they return once we confirm it.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'الشغل الجديد وقف لحد ما تدفع العمولة: {price}.',
      en: 'New jobs have stopped until you pay your commission: {price}.',
      isTurningPoint: true,
    },
  },
  debtStopLifted: {
    ar: 'الشغل الجديد رجع يوصلك.',
    en: 'New jobs reach you again.',
    channels: ['push', 'mail'],
    phone: { ar: 'الشغل الجديد رجع يوصلك.', en: 'New jobs reach you again.', isTurningPoint: true },
  },
} satisfies Notices;
