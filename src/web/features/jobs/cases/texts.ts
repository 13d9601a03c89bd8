import { defineTexts } from '../../../i18n/define-texts.ts';

/** For the job that a case is about. */
export const useCaseTexts = defineTexts({
  open: { ar: 'في انتظار التنفيذ', en: 'Waiting for execution' },
  completed: { ar: 'مكتمل', en: 'Completed' },
  cancelled: { ar: 'ملغي', en: 'Cancelled' },
  fellThrough: { ar: 'انتهى هذا الحجز دون تنفيذ', en: 'This booking fell through' },
  inspection: { ar: 'معاينة فقط', en: 'Inspection only' },
  openRequest: { ar: 'افتح الطلب كما هو الآن', en: 'Open the request as it is now' },
});
