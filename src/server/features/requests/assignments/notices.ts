import type { Notices } from '../../notifications/notice.ts';

export const assignmentNotices = {
  // To the worker.
  assignedToYou: {
    ar: 'الإدارة اختارتك لشغلانة «{job}» في {area} بـ {price}، {when}.{credit} توافق؟',
    en: 'Our staff ask you to take "{job}" in {area}, at {price}, on {when}.{credit} Do you agree?',
    channels: ['push', 'mail'],
    phone: {
      ar: 'اخترناك لشغلانة{inDistrict} بـ {price}، {when}. توافق؟',
      en: 'A job for you{inDistrict} at {price}, on {when}. Do you agree?',
      isTurningPoint: true,
    },
  },
  assignedToYouNow: {
    ar: 'الإدارة اختارتك لشغلانة «{job}» في {area} بـ {price}.{credit} تقدر تروح دلوقتي؟',
    en: 'Our staff ask you to take "{job}" in {area}, at {price}.{credit} Can you go now?',
    channels: ['push'],
    phone: {
      ar: 'اخترناك لشغلانة{inDistrict} بـ {price}. تقدر دلوقتي؟',
      en: 'A job for you{inDistrict} at {price}. Can you go now?',
      isUrgent: true,
      isTurningPoint: true,
    },
  },
  assignmentOver: {
    ar: 'شغلانة «{job}» ما بقتش مستنية ردك.',
    en: '"{job}" no longer waits for your answer.',
    channels: ['push'],
  },
  assignmentBooked: {
    ar: 'شغلانة «{job}» في {area} اتحجزت ليك بـ {price}.{credit} ميعادك {when}.',
    en: 'You are booked for "{job}" in {area}, at {price}.{credit} The job is on {when}.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'اتحجزت لشغلانة{inDistrict} بـ {price}، {when}.',
      en: 'You are booked{inDistrict} at {price}, on {when}.',
      isTurningPoint: true,
      endedBy: ['dateMoved'],
    },
  },
  jobReassigned: {
    ar: 'الإدارة حوّلت شغلانة «{job}» لصنايعي تاني. ميعاد {when} بقى فاضي عندك.',
    en: 'Our staff have given "{job}" to another worker. You are no longer booked on {when}.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'شغلانة {when} ما بقتش عليك.',
      en: 'The job of {when} is no longer yours.',
      isUrgent: true,
      isTurningPoint: true,
    },
  },

  // To the customer.
  workerAsked: {
    ar: 'الإدارة طلبت من {name} ياخد طلبك «{job}» بـ {price}، ومستنيين ردّه.',
    en: 'Our staff have asked {name} to take "{job}" at {price}, and are waiting for the answer.',
    channels: ['push'],
    phone: {
      ar: 'طلبنا من صنايعي ياخد طلبك. هنبلّغك لما يتحجز.',
      en: 'We have asked a worker. You will hear once booked.',
      isOnlyWithoutEmail: true,
    },
  },
  takeOverAsked: {
    ar: 'الإدارة طلبت من {name} ياخد «{job}» بدل الصنايعي الحالي، بـ {price}. حجزك زي ما هو لحد ما يوافق.',
    en: 'Our staff have asked {name} to take over "{job}", at {price}. Your booking stays as it is until the yes.',
    channels: ['push'],
  },
  assignmentFailed: {
    ar: '{name} مش هياخد طلبك «{job}». الطلب لسه من غير صنايعي، والإدارة عارفة.',
    en: '{name} is not taking "{job}". It still has no worker, and our staff know.',
    channels: ['push'],
  },
  takeOverFailed: {
    ar: '{name} مش هياخد «{job}»، فحجزك زي ما هو.',
    en: '{name} is not taking over "{job}", so your booking stays as it is.',
    channels: ['push'],
  },
  bookedWithoutAddress: {
    ar: '{name} وافق على {price}. ميعادك {when}. طلبك مفيهوش عنوان، فكلّمه وقول له ييجي فين.',
    en: '{name} agreed to {price}. The job is on {when}. Your request has no street, so call and say where to come.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'طلبك اتحجز، {when}. قول للصنايعي العنوان.',
      en: 'You are booked on {when}. Tell the worker your address.',
      isTurningPoint: true,
      endedBy: ['dateMoved'],
    },
  },
  workerTookOver: {
    ar: 'الإدارة غيّرت الصنايعي: {name} هييجي {when}، بـ {price}.',
    en: 'Our staff have changed your worker: {name} is coming on {when}, at {price}.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'الصنايعي وكود الباب اتغيّروا. ميعادك {when}.',
      en: 'New worker and new door code, on {when}.',
      isTurningPoint: true,
      endedBy: ['dateMoved'],
    },
  },

  // To the staff.
  assignmentDeclined: {
    ar: 'اعتذر {name} عن الطلب رقم {id} ({service}، {area}). أسنده إلى غيره.',
    en: '{name} has declined request {id} ({service}, {area}). Assign someone else.',
    channels: ['push', 'mail'],
  },
  assignmentOverdue: {
    ar: 'لم يرد {name} على إسناد الطلب رقم {id} ({service}، {area}). اتصل به، أو أسنده إلى غيره.',
    en: '{name} has not answered the assignment of request {id} ({service}, {area}). Call, or assign someone else.',
    channels: ['push', 'mail'],
  },
  assignmentLapsed: {
    ar: 'انتهى إسناد الطلب رقم {id} ({service}، {area}) إلى {name} دون موافقة.',
    en: 'The assignment of request {id} ({service}, {area}) to {name} has ended without a yes.',
    channels: ['push'],
  },
} satisfies Notices;
