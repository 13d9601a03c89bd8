import type { Notices } from '../../notifications/notice.ts';

export const menuJobNotices = {
  menuJobGiven: {
    ar: 'شغلانة اتحجزت ليك في {area}: «{job}» بـ {price}.{credit} ميعادك {when}.',
    en: 'You are booked in {area}: "{job}", at {price}.{credit} The job is on {when}.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'شغلانة ليك{inDistrict} بـ {price}، {when}.{credit}',
      en: 'You are booked{inDistrict} at {price}, on {when}.{credit}',
      isTurningPoint: true,
      endedBy: ['dateMoved'],
    },
  },
  menuJobBooked: {
    ar: 'حجزك اتأكّد مع {name} بـ {price}. ميعادك {when}.',
    en: 'Your booking with {name} is confirmed, at {price}. The job is on {when}.',
    channels: [],
  },
  menuJobMoved: {
    ar: 'ميعاد شغلانة «{job}» اتغيّر من {name}، وبقى {when}.',
    en: '{name} has moved "{job}" to {when}.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'العميل غيّر الميعاد. بقى {when}.',
      en: 'The customer has moved your job to {when}.',
      isTurningPoint: true,
    },
  },
  menuJobMovedAway: {
    ar: 'حجز «{job}» اتغيّر من العميل وراح لصنايعي تاني. ميعاد {when} بقى فاضي عندك.',
    en: 'The customer has changed "{job}", and another worker has it. You are no longer booked on {when}.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'شغلانة {when} ما بقتش عليك.',
      en: 'The job of {when} is no longer yours.',
      isTurningPoint: true,
    },
  },
  menuWorkerReplaced: {
    ar: 'الصنايعي اتغيّر: {name} هييجي في نفس الميعاد، {when}، وبنفس سعر الحجز: {price}.',
    en: 'Your worker has changed: {name} is coming at the same time, {when}, and at the booked price of {price}.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'الصنايعي وكود الباب اتغيّروا، وميعادك زي ما هو: {when}.',
      en: 'New worker and new door code, at the same time: {when}.',
      isTurningPoint: true,
      endedBy: ['dateMoved', 'menuJobBooked'],
    },
  },
  menuChooseWorker: {
    ar: '{name} مش هييجي. تحب صنايعي تاني بنفس السعر؟ مش هنحجز حد من غير موافقتك. {reason}',
    en: '{name} is not coming. Would you like another worker, at the same price? We book nobody without your yes. {reason}',
    channels: ['push', 'mail'],
    phone: {
      ar: 'الصنايعي مش هييجي. اختار غيره بنفس السعر.',
      en: 'The worker is not coming. Choose another, at the same price.',
      isTurningPoint: true,
      endedBy: ['menuJobBooked'],
    },
  },
  menuNobodyFree: {
    ar: '{name} مش هييجي، وما لقيناش بديل لميعاد {when}. اختار ميعاد تاني بنفس السعر، أو اطلب عروض. {reason}',
    en: '{name} is not coming, and we found nobody else for {when}. Choose another time at the same price, or ask for offers. {reason}',
    channels: ['push', 'mail'],
    phone: {
      ar: 'الصنايعي مش هييجي. اختار ميعاد تاني.',
      en: 'The worker is not coming. Choose another time.',
      isTurningPoint: true,
      endedBy: ['menuJobBooked'],
    },
  },
  menuJobStranded: {
    ar: 'الحجز رقم {id} ({service}، {when}) فقد الصنايعي، ولم يوجد بديل. تواصل مع العميل.',
    en: 'Booking {id} ({service}, {when}) has lost its worker, and nobody else was free. Get in touch with the customer.',
    channels: ['push', 'mail'],
  },
  menuJobLapsed: {
    ar: 'حجز «{job}» اتقفل، لأن ما اتحددش له ميعاد جديد. تقدر تحجزه تاني.',
    en: '"{job}" is closed, since no new time was chosen for it. You can book it again.',
    channels: ['push', 'mail'],
  },
} satisfies Notices;
