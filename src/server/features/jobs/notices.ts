// How a job begins and ends. Its visits, extras, payments and cases have their notices in their own folders.
import type { Notices } from '../notifications/notice.ts';

export const jobNotices = {
  // Agreeing the price, and jobs that fall through.
  offerAccepted: {
    ar: 'عرضك اتقبل بـ {price}. ميعادك {when}.',
    en: 'Your offer was accepted at {price}. The job is on {when}.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'عرضك اتقبل بـ {price}. ميعادك {when}.',
      en: 'Your offer was accepted at {price}. The job is on {when}.',
      isTurningPoint: true,
      endedBy: ['dateMoved'],
    },
  },
  lowerPriceAsked: {
    ar: 'سعر أقل من {name}: {price}. توافق؟',
    en: '{name} asks for a lower price: {price}. Do you agree?',
    channels: ['push', 'mail'],
    phone: {
      ar: 'العميل عايز يحجزك بـ {price}. توافق؟',
      en: 'The customer would book you at {price}. Do you agree?',
      isTurningPoint: true,
      endedBy: ['takenBack'],
    },
  },
  bookingConfirmed: {
    ar: '{name} وافق على {price}. ميعادك {when}.',
    en: '{name} agreed to {price}. The job is on {when}.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'طلبك اتحجز بـ {price}. ميعادك {when}.',
      en: 'Your request is booked at {price}, on {when}.',
      isTurningPoint: true,
      endedBy: ['dateMoved'],
    },
  },
  priceDeclined: {
    ar: '{name} ما وافقش على السعر، فالشغلانة ما اتحجزتش. راجع طلبك.',
    en: '{name} did not agree to the price, so the job is not booked. Look at your request.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'الصنايعي ما وافقش على السعر. راجع طلبك.',
      en: 'The worker did not agree to the price. Look at your request.',
      isTurningPoint: true,
    },
  },
  priceLapsed: {
    ar: 'مهلة الرد على السعر خلصت، فطلب «{job}» ما اتحجزش.',
    en: 'The time to answer the price ran out, so "{job}" is not booked.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'مهلة الرد على السعر خلصت، والطلب ما اتحجزش.',
      en: 'The time to answer the price ran out, so the job is not booked.',
      isTurningPoint: true,
      isOnlyWithoutEmail: true,
    },
  },
  takenBack: {
    ar: 'السعر الأقل على طلب «{job}» اتسحب.',
    en: 'The lower price on "{job}" was taken back.',
    channels: [],
  },
  gaveUp: {
    ar: '{name} اعتذر عن الشغلانة، وطلبك اتفتح تاني: {reason}',
    en: '{name} gave up the job, and your request is open again: {reason}',
    channels: ['push', 'mail'],
    phone: {
      ar: 'الصنايعي اعتذر، وطلبك اتفتح تاني.',
      en: 'The worker gave up the job, and your request is open again.',
      isTurningPoint: true,
    },
  },
  workerRemoved: {
    ar: 'حساب {name} اتوقف، فطلبك «{job}» اتفتح تاني. اختار صنايعي غيره.',
    en: '{name}\'s account is closed, so "{job}" is open again. Choose another worker.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'الصنايعي مش هييجي. اختار غيره.',
      en: 'The worker is not coming. Choose another.',
      isTurningPoint: true,
    },
  },
  jobCancelled: {
    ar: 'شغلانة «{job}» اتلغت، ومش مطلوب منك فيها حاجة تاني.',
    en: 'The job "{job}" is cancelled, and no more work is wanted on it.',
    channels: ['push', 'mail'],
    phone: { ar: 'شغلانة {when} اتلغت.', en: 'The job of {when} is cancelled.', isTurningPoint: true },
  },

  // Completion.
  completed: {
    ar: 'طلب «{job}» اكتمل بـ {price}.{credit}',
    en: '"{job}" is completed, at {price}.{credit}',
    channels: ['push'],
  },
} satisfies Notices;
