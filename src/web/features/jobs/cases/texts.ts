import { defineTexts } from '../../../i18n/define-texts.ts';

/** For the job that a case is about. */
export const useCaseTexts = defineTexts({
  open: { ar: 'في انتظار التنفيذ', en: 'Waiting for execution' },
  completed: { ar: 'مكتمل', en: 'Completed' },
  cancelled: { ar: 'ملغي', en: 'Cancelled' },
  fellThrough: { ar: 'انتهى هذا الحجز دون تنفيذ', en: 'This booking fell through' },
  inspection: { ar: 'معاينة فقط', en: 'Inspection only' },
  openRequest: { ar: 'افتح الطلب كما هو الآن', en: 'Open the request as it is now' },
  customerDisputes: { ar: 'العميل يعترض على {{record}}', en: 'The customer disputes {{record}}' },
  workerDisputes: { ar: 'الصنايعي يعترض على {{record}}', en: 'The worker disputes {{record}}' },
  paymentOf: { ar: 'دفعة قدرها {{amount}}', en: 'a payment of {{amount}}' },
  returnOf: { ar: 'ردّ {{amount}} للعميل', en: 'the return of {{amount}} to the customer' },
  stopProject: { ar: 'وقف المشروع', en: 'Stop the project' },
  stagesFoundDone: { ar: 'مراحل نُفّذت ولم يستلمها العميل', en: 'Stages that were done, though not accepted' },
  stopsAt: {
    ar: 'يكتمل المشروع على {{amount}}، وتُحتسب العمولة عليها وحدها.',
    en: 'The project completes at {{amount}}, and commission is on that alone.',
  },
  stopsWithNothing: { ar: 'لم يُستلم شيء، فيُلغى المشروع.', en: 'Nothing is accepted, so the project is cancelled.' },
  excessDueBack: { ar: 'يُردّ إلى العميل {{amount}}.', en: '{{amount}} is due back to the customer.' },
  foundAmount: { ar: 'المبلغ الذي ثبت لك', en: 'The amount that you found to be true' },
  foundHint: {
    ar: 'اتصل بالطرفين أولًا. يُحتسب ما تكتبه مؤكَّدًا. اكتب 0 إن لم يحدث، أو إن سجّلاه من جديد.',
    en: 'Call both sides first. What you enter counts as confirmed. Enter 0 if it never happened, or if they have recorded it again.',
  },
});
