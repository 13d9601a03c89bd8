import { defineTexts } from '../../../i18n/define-texts.ts';

export const useReportTexts = defineTexts({
  about: { ar: 'بلاغ عن {{name}}', en: 'Report of {{name}}' },
  reporter: { ar: 'مقدّم البلاغ', en: 'Reported by' },
  reported: { ar: 'المبلّغ عنه', en: 'Reported' },
  Customer: { ar: 'عميل', en: 'Customer' },
  Worker: { ar: 'صنايعي', en: 'Worker' },
  messages: { ar: 'الرسائل حتى وقت البلاغ', en: 'Messages up to the report' },
  logged: { ar: 'يُسجَّل كل اطّلاع على هذه الرسائل.', en: 'Each view of these messages is logged.' },
  close: { ar: 'إغلاق البلاغ', en: 'Close the report' },
  note: { ar: 'ردّك على مقدّم البلاغ', en: 'Your answer to whoever reported it' },
  closed: { ar: 'أُغلق البلاغ', en: 'The report is closed' },
});
