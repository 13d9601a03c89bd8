import { defineTexts } from '../../i18n/define-texts.ts';

export const useDispatchTexts = defineTexts({
  // The request's page.
  noWorker: { ar: 'الطلب بلا صنايعي', en: 'It has no worker' },
  waitsFor: { ar: 'ننتظر رد {{name}}', en: 'Waiting for {{name}}' },
  silent: { ar: 'تأخر {{name}} في الرد', en: '{{name}} has not answered' },
  asked: { ar: '{{when}}، {{price}}. أُسند {{ago}}.', en: '{{when}}, {{price}}. Asked: {{ago}}.' },
  keptMeanwhile: {
    ar: 'يبقى العمل مع الصنايعي المحجوز حتى يوافق البديل.',
    en: 'The booked worker keeps the job until the other says yes.',
  },
  asSoonAs: { ar: 'في أقرب وقت', en: 'As soon as possible' },
  workers: { ar: 'الصنايعية', en: 'Workers' },
  counts: {
    ar: 'أُبلغ: {{told}}، فتح الطلب: {{opened}}، اعتذر: {{declined}}، عروض: {{offered}}',
    en: 'Told: {{told}}, opened: {{opened}}, declined: {{declined}}, offers: {{offered}}',
  },
  noneOfTrade: { ar: 'لا يوجد صنايعية في هذه الصنعة.', en: 'This trade has no workers.' },
  showAll: { ar: 'عرض الباقين ({{count}})', en: 'Show the rest ({{count}})' },
  callName: { ar: 'اتصال بـ{{name}}', en: 'Call {{name}}' },
  assignName: { ar: 'إسناد إلى {{name}}', en: 'Assign to {{name}}' },
  offerOf: { ar: 'عرضه {{price}}', en: 'offers {{price}}' },

  // Assigning.
  assign: { ar: 'إسناد', en: 'Assign' },
  assignOther: { ar: 'إسناد إلى غيره', en: 'Assign another' },
  reassign: { ar: 'تغيير الصنايعي', en: 'Reassign' },
  assignTitle: { ar: 'إسناد الطلب رقم {{id}}', en: 'Assign request {{id}}' },
  recordYes: { ar: 'وافق هاتفيًا', en: 'Record a yes' },
  terms: {
    ar: '{{price}}، {{method}}. السعر لا يتغيّر بالإسناد.',
    en: '{{price}}, {{method}}. Assigning never changes the price.',
  },
  notPossible: {
    ar: 'لم يعد إسناد هذا الطلب ممكنًا. افتح صفحته لتعرف حالته.',
    en: 'This request can no longer be assigned. Open its page to see how it stands.',
  },
  searchWorkers: { ar: 'ابحث باسم الصنايعي أو رقمه', en: "Search by a worker's name or number" },
  worker: { ar: 'الصنايعي', en: 'Worker' },
  chooseWorker: { ar: 'اختر صنايعيًا', en: 'Choose a worker' },
  noneFound: { ar: 'لا يوجد صنايعي يمكن إسناده. جرّب بحثًا آخر.', en: 'No worker can be assigned. Try another search.' },
  visitAt: { ar: 'الزيارة: {{when}}', en: 'The visit: {{when}}' },
  otherTime: { ar: 'موعد آخر وافق عليه العميل', en: 'Another time, agreed with the customer' },
  chooseTime: { ar: 'اختر اليوم والساعة', en: 'Choose a day and a time' },
  useFreeTime: { ar: 'يفرغ {{when}}: استخدم هذا الموعد', en: 'Free at {{when}}: use that time' },
  lowerOffer: {
    ar: 'عرضه ({{price}}) أقل من سعر الطلب. الأوفر للعميل أن يقبل العرض.',
    en: "This worker's offer ({{price}}) is below the request's price. The customer would pay less by accepting it.",
  },
  hasMoney: {
    ar: 'مع الصنايعي الحالي دفعة أو إضافة معتمدة، ولا تنتقل إلى البديل. نُبلغ الطرفين بأي مبلغ ليسجّلا ردّه.',
    en: 'The booked worker has a payment or an approved extra, which does not pass on. Both sides are told of any money, to record its return.',
  },
  replacesWaiting: { ar: 'سيُسحب الإسناد الحالي إلى {{name}}.', en: 'The assignment to {{name}} will be withdrawn.' },
  address: { ar: 'عنوان العميل', en: "The customer's street address" },
  noAddress: {
    ar: 'الطلب بلا عنوان. اسأل العميل عنه، وإلا فلن يرى الصنايعي غير المنطقة ورقم الهاتف.',
    en: 'The request has none. Ask the customer, or the worker gets only the area and the phone number.',
  },
  stillWanted: { ar: 'اتصلت بالعميل، وما زال يريد صنايعيًا', en: 'I called the customer, who still wants a worker' },
  workerAgreed: { ar: 'وافق الصنايعي هاتفيًا', en: 'The worker agreed by phone' },
  etaMinutes: { ar: 'يصل خلال (دقيقة)', en: 'Arrives in (minutes)' },
  ask: { ar: 'إسناد وانتظار الموافقة', en: 'Assign, and wait for the yes' },
  bookNow: { ar: 'احجز الآن', en: 'Book now' },
  askedToast: { ar: 'أُسند الطلب، وأُبلغ الطرفان', en: 'Assigned. Both sides are told' },
  bookedToast: { ar: 'حُجز العمل، وأُبلغ الطرفان', en: 'Booked. Both sides are told' },

  withdraw: { ar: 'سحب الإسناد', en: 'Withdraw' },
  withdrawNote: { ar: 'سنُبلغ {{name}} والعميل.', en: '{{name}} and the customer will be told.' },
  withdrawn: { ar: 'سُحب الإسناد', en: 'The assignment is withdrawn' },

  // Widening.
  widen: { ar: 'توسيع النطاق', en: 'Widen' },
  widenNote: {
    ar: 'يصل الطلب إلى من تختارهم، فيرونه ويردّون عليه كغيرهم. الحد {{most}} في المرة.',
    en: 'Those whom you choose are told, and can see and answer it like any other worker. Up to {{most}} at a time.',
  },
  widenDirect: {
    ar: 'اختار العميل صنايعيًا بعينه. فتح الطلب يُبلغ به كل الصنايعية المطابقين.',
    en: 'The customer chose one worker. Opening the request tells every worker who matches.',
  },
  mayOpen: { ar: 'وافق العميل على فتحه للجميع', en: 'The customer agreed to open it to all' },
  nobodyElse: {
    ar: 'لا يوجد صنايعية آخرون يمكن إبلاغهم. جرّب الإسناد، أو موعدًا آخر.',
    en: 'There are no more workers to tell. Try assigning one, or another time.',
  },
  tellThem: { ar: 'أبلغهم', en: 'Tell them' },
  widened: { ar: 'وُسّع نطاق الطلب', en: 'The request is widened' },

  // Moving.
  move: { ar: 'تغيير الموعد', en: 'Move' },
  newTime: { ar: 'الموعد الذي وافق عليه العميل', en: 'The time that the customer agreed to' },
  moveNow: { ar: 'غيّر الموعد الآن', en: 'Move it now' },
  askToMove: { ar: 'اعرضه على الصنايعي', en: 'Ask the worker' },
  moved: { ar: 'تغيّر الموعد، وأُبلغ الطرفان', en: 'Moved. Both sides are told' },
  moveAsked: { ar: 'عُرض الموعد على الصنايعي', en: 'The worker is asked' },
});
