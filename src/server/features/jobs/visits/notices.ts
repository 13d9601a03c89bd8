import type { Notice, Notices } from '../../notifications/notice.ts';

const visitSoon = {
  ar: 'ميعاد «{job}» مع {name} قرّب: الساعة {time}.',
  en: '"{job}" with {name} is soon: at {time}.',
  channels: ['push'],
  phone: { ar: 'ميعاد الزيارة قرّب: الساعة {time}.', en: 'The visit is soon: at {time}.' },
} satisfies Notice;

export const visitNotices = {
  // The date.
  clash: {
    ar: 'تنبيه: الصنايعي عنده شغلانة تانية في حدود ساعتين من ميعاد طلب «{job}».',
    en: 'Note: the worker has another job within two hours of "{job}".',
    channels: [],
  },
  dateProposed: {
    ar: 'ميعاد جديد مقترح من {name}: {when}. يناسبك؟',
    en: '{name} suggests a new time: {when}. Does it suit you?',
    channels: ['push', 'mail'],
    phone: {
      ar: 'ميعاد جديد مقترح: {when}. يناسبك؟',
      en: 'A new time is suggested: {when}. Does it suit you?',
      endedBy: ['dateMoved', 'dateKept'],
    },
  },
  dateMoved: {
    ar: 'ميعاد طلب «{job}» بقى {when}.',
    en: '"{job}" is now on {when}.',
    channels: ['push'],
    phone: {
      ar: 'الميعاد بقى {when}.',
      en: 'The visit is now on {when}.',
      isOnlyWithoutEmail: true,
      isTurningPoint: true,
    },
  },
  dateKept: {
    ar: 'الميعاد المقترح ما اتقبلش. الميعاد زي ما هو: {when}.',
    en: 'The new time was not agreed. The job stays on {when}.',
    channels: ['push'],
  },

  // Progress.
  onTheWay: {
    ar: '{name} في الطريق ليك.',
    en: '{name} is on the way.',
    channels: ['push'],
  },
  onTheWayWithTime: {
    ar: '{name} في الطريق ليك، ويوصل حوالي {time}.',
    en: '{name} is on the way, and arrives at about {time}.',
    channels: ['push'],
  },
  wrongCodes: {
    ar: 'كود الباب اتكتب غلط 5 مرات من حساب {name}، فوقّفناه. اتأكد من صورته وكلّمه قبل ما تفتح.',
    en: "Five wrong door codes came from {name}'s account, so the code is stopped. Check the photo, and call before you open.",
    channels: ['push'],
    phone: {
      ar: 'كود الباب اتكتب غلط 5 مرات. اتأكد من الصنايعي قبل ما تفتح.',
      en: 'Five wrong door codes were entered. Check the worker before you open.',
      isUrgent: true,
    },
  },
  arrived: {
    ar: '{name} وصل. اتأكد إنه هو قبل ما تفتح.',
    en: '{name} has arrived. Make sure who is at the door before you open.',
    channels: ['push'],
  },
  arrivedWithCode: {
    ar: '{name} وصل، وكتب كود الباب.',
    en: '{name} has arrived, and entered the door code.',
    channels: ['push'],
  },
  finished: {
    ar: '{name} بيقول إن الشغل خلص. جرّبه وبعدين أكّد.',
    en: '{name} says that the work is finished. Try it, then confirm.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'الصنايعي بيقول إن الشغل خلص. جرّبه وأكّد.',
      en: 'The worker says that the work is finished. Try it, then confirm.',
      endedBy: ['completed'],
    },
  },
  notFinished: {
    ar: 'رد {name}: الشغل لسه ما خلصش. {reason}',
    en: '{name} says that the work is not finished. {reason}',
    channels: ['push', 'mail'],
    phone: {
      ar: 'العميل بيقول إن الشغل لسه ما خلصش.',
      en: 'The customer says that the work is not finished.',
      endedBy: ['completed'],
    },
  },

  // Reminders and warnings. stale-notices.ts drops their messages once they are no longer true.
  visitReminder: {
    ar: 'بنفكّرك بميعاد «{job}» مع {name}: {when}.',
    en: 'A reminder of "{job}" with {name}: {when}.',
    channels: ['push'],
    phone: { ar: 'بنفكّرك بميعاد الزيارة: {when}.', en: 'A reminder of the visit: {when}.' },
  },
  visitSoon,
  // Held until morning, its message would come after the visit.
  visitSoonAtNight: { ...visitSoon, phone: { ...visitSoon.phone, isUrgent: true } },
  heldUp: {
    ar: '{name} لسه في شغلانة قبلك، وممكن يتأخر عن ميعاد {time}.',
    en: '{name} is still at an earlier job, and may be late for {time}.',
    channels: ['push'],
    phone: {
      ar: 'الصنايعي لسه في شغلانة قبلك، وممكن يتأخر عن {time}.',
      en: 'The worker is still at an earlier job, and may be late for {time}.',
    },
  },

  // Late and absent. Someone is waiting, so their messages go at once.
  runningLate: {
    ar: '{name} هيتأخر، ويوصل حوالي {time}. لو مش مناسب، غيّر الميعاد أو الغي.',
    en: '{name} is running late, and arrives at about {time}. If that does not suit, move the date or cancel.',
    channels: ['push'],
    phone: {
      ar: 'الصنايعي هيتأخر، ويوصل حوالي {time}.',
      en: 'The worker is running late, and arrives at about {time}.',
      isUrgent: true,
      endedBy: ['runningLate', 'onTheWayWithTime', 'arrived', 'arrivedWithCode', 'dateMoved'],
    },
  },
  nobodyHome: {
    ar: '{name} بيقول إنه على الباب ومحدش بيفتح. كلّمه دلوقتي.',
    en: '{name} is at the door, and says that nobody is home. Call now.',
    channels: ['push'],
    phone: {
      ar: 'الصنايعي على الباب ومحدش بيفتح. كلّمه.',
      en: 'The worker is at the door, and nobody answers. Call now.',
      isUrgent: true,
      endedBy: ['arrived', 'arrivedWithCode', 'dateMoved'],
    },
  },
  workerLate: {
    ar: 'بلاغ من {name}: اتأخرت عن ميعاد {time}. قول هتوصل إمتى.',
    en: '{name} is waiting, and says that you are late for {time}. Say when you will arrive.',
    channels: ['push'],
    phone: {
      ar: 'العميل مستنيك. قول هتوصل إمتى.',
      en: 'The customer is waiting. Say when you will arrive.',
      isUrgent: true,
      endedBy: ['workerAbsent', 'dateMoved'],
    },
  },
  workerAbsent: {
    ar: 'بلاغ من {name}: ما جيتش في ميعاد {when}. اتصل، أو اقترح ميعاد تاني.',
    en: '{name} says that you did not come on {when}. Call, or suggest another time.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'العميل بيقول إنك ما جيتش. كلّمه.',
      en: 'The customer says that you did not come. Get in touch.',
      isUrgent: true,
      endedBy: ['dateMoved'],
    },
  },
  latenessWaiting: {
    ar: 'الصنايعي متأخر عن موعد الطلب رقم {id}.',
    en: 'The worker of request {id} is late.',
    channels: ['push'],
  },
  absenceWaiting: {
    ar: 'بلاغ غياب عن موعد الطلب رقم {id} في انتظار متابعتك.',
    en: 'An absence from the visit of request {id} is waiting for you.',
    channels: ['push', 'mail'],
  },
} satisfies Notices;
