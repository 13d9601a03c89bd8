import type { RefusalTexts } from '../../platform/refusal-texts.ts';

export const dispatchRefusals = {
  refusals: {
    'dispatch.otherClerk': {
      ar: 'تصرّف {name} في هذا الطلب قبلك، فلم يُنفَّذ إجراؤك. راجع الطلب أولًا.',
      en: '{name} acted on this request before you, so nothing was done. Look at it again first.',
    },
    'dispatch.changed': {
      ar: 'تغيّر الطلب منذ فتحته، فلم يُنفَّذ إجراؤك. راجعه أولًا.',
      en: 'The request has changed since you opened it, so nothing was done. Look at it again first.',
    },
    'dispatch.assigned': {
      ar: 'أُسند هذا الطلب إلى {name} وننتظر رده. اسحب الإسناد أولًا.',
      en: 'This request is already assigned to {name}, who has yet to answer. Withdraw that first.',
    },
    'dispatch.booked': {
      ar: 'هذا الطلب محجوز مع {name}. لتغيير الصنايعي، أعد إسناده.',
      en: 'This request is already booked with {name}. To change its worker, reassign it.',
    },
    'dispatch.notAssigned': {
      ar: 'لا يوجد إسناد ينتظر الرد على هذا الطلب.',
      en: 'No assignment of this request waits for an answer.',
    },
    'dispatch.workerBusy': {
      ar: 'لدى الصنايعي زيارة أخرى في هذا الوقت. اختر وقتًا آخر أو صنايعيًا آخر.',
      en: 'The worker has another visit then. Choose another time, or another worker.',
    },
    'dispatch.blocked': {
      ar: 'بين العميل وهذا الصنايعي حظر. اختر غيره.',
      en: 'One of the customer and this worker has blocked the other. Choose someone else.',
    },
    'dispatch.callEnded': {
      ar: 'انتهى هذا الطلب العاجل وأُبلغ العميل بذلك. اتصل به، وأكّد أنه ما زال يريد صنايعيًا.',
      en: 'This urgent call has ended, and its customer was told so. Call, and confirm that a worker is still wanted.',
    },
    'dispatch.isDirect': {
      ar: 'اختار العميل صنايعيًا بعينه. اتصل به، وأكّد موافقته على فتح الطلب للجميع.',
      en: 'The customer chose one worker. Call, and confirm that the request may be opened to all.',
    },
    'dispatch.nobodyElse': {
      ar: 'لا يوجد صنايعية آخرون يمكن إبلاغهم. جرّب الإسناد، أو موعدًا آخر.',
      en: 'There are no more workers to tell. Try assigning one, or another time.',
    },
  },
  fieldProblems: {
    alreadyBooked: { ar: 'هذا هو الصنايعي المحجوز الآن', en: 'This is the worker who is booked now' },
    sameTime: { ar: 'هذا هو الموعد الحالي', en: 'That is the time that it has now' },
    overAYear: { ar: 'اختر موعدًا خلال سنة', en: 'Choose a time within a year' },
  },
} satisfies RefusalTexts;
