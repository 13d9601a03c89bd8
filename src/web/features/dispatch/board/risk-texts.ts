import { defineTexts } from '../../../i18n/define-texts.ts';

export const useRiskTexts = defineTexts({
  atRisk: { ar: 'طلبات متعثرة', en: 'At risk' },
  mostPressing: { ar: 'الأكثر إلحاحًا أولًا', en: 'Most pressing first' },
  allWell: { ar: 'لا يوجد طلب متعثر الآن', en: 'Nothing is at risk now' },
  allWellHere: { ar: 'لا يوجد طلب متعثر بهذه التصفية', en: 'Nothing is at risk within these filters' },
  showOthers: { ar: 'اعرض ما تخفيه التصفية ({{count}})', en: 'Show what the filters hide ({{count}})' },
  why: { ar: 'السبب:', en: 'Why:' },

  urgentCall: { ar: 'عاجل، ولم يقبله أحد منذ {{time}}', en: 'Urgent, untaken for {{time}}' },
  callEnded: { ar: 'عاجل، وانتهى دون أن يقبله أحد', en: 'Urgent, and it ran out untaken' },
  workerLate: { ar: 'الصنايعي متأخر {{time}}', en: 'Worker {{time}} late' },
  willBeLate: { ar: 'الصنايعي سيتأخر', en: 'The worker will be late' },
  assignment: { ar: 'إسناد بلا رد', en: 'Assignment unanswered' },
  assignmentDeclined: { ar: 'رُفض الإسناد', en: 'Assignment declined' },
  lostWorker: { ar: 'حجز بلا صنايعي', en: 'The booking lost its worker' },
  materials: { ar: 'الخامات قد تتأخر عن الزيارة', en: 'Materials may miss the visit' },
  noOffer: { ar: 'بلا عروض منذ {{time}}', en: 'No offer for {{time}}' },
  days: {
    ar: {
      zero: '{{count}} يوم',
      one: 'يوم',
      two: 'يومين',
      few: '{{count}} أيام',
      many: '{{count}} يومًا',
      other: '{{count}} يوم',
    },
    en: { one: '1 day', other: '{{count}} days' },
  },

  reportedAbsent: { ar: 'أبلغ العميل أن {{name}} لم يحضر.', en: 'The customer says that {{name}} has not come.' },
  reportedLate: { ar: 'أبلغ العميل أن {{name}} تأخر.', en: 'The customer says that {{name}} is late.' },
  promisedLater: { ar: 'قال {{name}} إنه سيصل {{when}}.', en: '{{name}} now promises to come {{when}}.' },
  notArrived: { ar: 'تحرّك {{name}}، ولم يسجّل وصوله.', en: '{{name}} has set off, and has not reported arriving.' },
  atAnotherVisit: { ar: 'لم يُنهِ {{name}} زيارة أخرى بعد.', en: '{{name}} has yet to finish another visit.' },
  notSetOff: { ar: 'لم يسجّل {{name}} تحرّكه ولا وصوله.', en: '{{name}} has not reported setting off or arriving.' },
  slotAfterVisit: {
    ar: 'موعد توصيلها ينتهي {{when}}، أي بعد بدء الزيارة.',
    en: 'Their delivery slot ends too late for the visit: {{when}}.',
  },
  slotMissed: { ar: 'فات موعد توصيلها ولم تُسلَّم.', en: 'Their delivery slot has passed, and they have not come.' },
  unpaid: { ar: 'لم يتأكد دفع ثمنها، فلا يمكن شحنها.', en: 'Their payment is not confirmed, so they cannot ship.' },
  notDelivered: {
    ar: 'حان وقت الزيارة أو اقترب، ولم تُسلَّم بعد.',
    en: 'The visit is near or due, and they have not come.',
  },

  waiting: { ar: 'أُسند إلى {{name}}، وننتظر رده.', en: 'Assigned to {{name}}, who has yet to answer.' },
  overdue: { ar: 'أُسند إلى {{name}}، وتأخر رده.', en: 'Assigned to {{name}}, whose answer is overdue.' },
  declined: { ar: 'اعتذر {{name}} عن الإسناد.', en: '{{name}} declined the assignment.' },
  lapsed: { ar: 'انتهت مهلة {{name}} دون رد.', en: "{{name}}'s time to answer ran out." },

  assign: { ar: 'إسناد', en: 'Assign' },
  reassign: { ar: 'إسناد لغيره', en: 'Reassign' },
  assignTo: { ar: 'إسناد إلى {{name}}', en: 'Assign to {{name}}' },
  openOrder: { ar: 'طلب الخامات', en: 'Open the order' },
  call: { ar: 'اتصال', en: 'Call' },
  customer: { ar: 'العميل', en: 'The customer' },
  worker: { ar: 'الصنايعي', en: 'The worker' },
  assignee: { ar: 'أُسند إليه', en: 'Was assigned it' },
  suggested: { ar: 'الصنايعي المقترح', en: 'The suggested worker' },
});
