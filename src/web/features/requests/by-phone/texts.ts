import { defineTexts } from '../../../i18n/define-texts.ts';

export const usePhoneTexts = defineTexts({
  trade: { ar: 'الصنعة', en: 'Trade' },
  work: { ar: 'العمل المطلوب', en: 'The work' },
  chooseWork: { ar: 'اختر عملًا واحدًا على الأقل', en: 'Choose at least one item' },
  quantityOf: { ar: 'عدد {{name}}', en: 'Quantity of {{name}}' },
  emptyMenu: {
    ar: 'لا توجد أعمال بسعر ثابت بعد. سجّل للمتصل طلب عروض.',
    en: 'No job has a fixed price yet. Ask for offers for the caller.',
  },
  timesLater: {
    ar: 'تظهر المواعيد المتاحة بعد اختيار العمل والمنطقة.',
    en: 'The free times show once the work and the district are chosen.',
  },
  noTimes: { ar: 'سجّل للمتصل طلب عروض، أو طلبًا عاجلًا.', en: 'Ask for offers for the caller, or make an urgent call.' },
  moreOptions: { ar: 'الدفع والصنايعي والكوبون والملاحظات', en: 'Payment, worker, coupon and notes' },
  book: { ar: 'احجز', en: 'Book' },
  bookAt: { ar: 'احجز {{when}}', en: 'Book for {{when}}' },

  problem: { ar: 'المشكلة كما وصفها المتصل', en: 'The problem, as the caller tells it' },
  budget: { ar: 'ميزانية المتصل', en: "The caller's budget" },
  inspection: { ar: 'معاينة فقط، بـ {{fee}}', en: 'Inspection only, at {{fee}}' },
  when: { ar: 'الميعاد', en: 'When' },
  post: { ar: 'سجّل الطلب', en: 'Post the request' },
  ready: { ar: 'الصنايعية المتاحون الآن بالقرب منه: {{count}}', en: 'Workers available nearby now: {{count}}' },
  nobodyReady: {
    ar: 'لا يوجد صنايعي متاح الآن في هذه المنطقة. احجز للمتصل من القائمة، أو سجّل طلب عروض.',
    en: 'Nobody is available there now. Book from the menu, or ask for offers.',
  },
  callWorkers: { ar: 'نادِ الصنايعية الآن', en: 'Call the workers now' },

  byPhone: { ar: 'بالهاتف، نيابةً عن العميل', en: 'By phone, for the customer' },
  showAnswers: { ar: 'سجّل ردًّا أو إلغاءً', en: 'Record an answer or a cancellation' },
  openCaller: { ar: 'افتح صفحة المتصل', en: "Open the caller's page" },
  offerFrom: { ar: 'عرض {{name}}', en: "{{name}}'s offer" },
  quoteFrom: { ar: 'مقايسة {{name}}', en: "{{name}}'s quote" },
  inspectionFrom: { ar: 'عرض {{name}} للمعاينة', en: "{{name}}'s offer to inspect" },
  noMoreInspections: {
    ar: 'حُجزت كل المعاينات المتاحة لهذا المشروع.',
    en: 'This project has all the inspections that it can have.',
  },
  cannotBook: {
    ar: 'ميعاده لم يعد متاحًا، ويلزم أن يرسل الصنايعي ميعادًا جديدًا.',
    en: 'Its time is gone, so the worker must send new dates.',
  },
  noBargaining: {
    ar: 'يُقبل كاملًا بسعره. لسعر آخر يرسل الصنايعي مقايسة جديدة.',
    en: 'It is accepted whole. For another price, the worker sends a new quote.',
  },
  plusMaterials: { ar: 'وخامات بـ {{amount}}', en: 'And materials at {{amount}}' },
  accept: { ar: 'العميل يقبل', en: 'The customer accepts' },
  labour: { ar: 'المصنعية', en: 'Labour' },
  extra: { ar: 'زيادة يطلبها الصنايعي', en: 'An extra that the worker asks for' },
  yes: { ar: 'العميل موافق', en: 'The customer agrees' },
  no: { ar: 'العميل يرفض', en: 'The customer declines' },
  proposed: { ar: 'الصنايعي يقترح ميعادًا آخر: {{when}}', en: 'The worker proposes another time: {{when}}' },
  agreedSoFar: { ar: 'المتفق عليه حتى الآن', en: 'Agreed so far' },
  newTotal: { ar: 'الإجمالي', en: 'Total' },
  rise: { ar: 'السعر يزيد، فلا بد من معاودة الاتصال', en: 'The price rises, so it needs a call back' },
  unbudgeted: {
    ar: 'لم يحدّد العميل ميزانية، فلا بد من معاودة الاتصال',
    en: 'The customer set no budget, so it needs a call back',
  },
  confirmed: {
    ar: 'اتصلت بهذا الرقم، ووافق العميل على {{total}}',
    en: 'I rang this number, and the customer agreed to {{total}}',
  },
  recordYes: { ar: 'سجّل الموافقة', en: 'Record the yes' },
  complete: { ar: 'العميل يؤكّد انتهاء العمل', en: 'The customer confirms it is done' },
  completeNote: {
    ar: 'يُغلق الطلب على {{total}}، ويبدأ الضمان إن وُجد.',
    en: 'The job closes at {{total}}, and its warranty starts, if it has one.',
  },
  sendCode: { ar: 'أرسل إليه كود الباب', en: 'Send the door code' },
  cancelRequest: { ar: 'إلغاء الطلب رقم {{id}}', en: 'Cancel request {{id}}' },
  cancelFinished: {
    ar: 'قال الصنايعي إنه أنهى العمل، فتُفتح شكوى بدل الإلغاء.',
    en: 'The worker has reported it finished, so this opens a case instead.',
  },
});
