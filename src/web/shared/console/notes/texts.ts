import { defineTexts } from '../../../i18n/define-texts.ts';

export const useNoteTexts = defineTexts({
  onPerson: { ar: 'ملاحظات الفريق على الحساب', en: 'Staff notes on this person' },
  onRequest: { ar: 'ملاحظات الفريق على الطلب', en: 'Staff notes on this job' },
  write: { ar: 'ملاحظة جديدة', en: 'A new note' },
  hintOnRequest: { ar: 'يراها فريق العمل فقط.', en: 'Only staff see it.' },
  hintOnPerson: {
    ar: 'لا تظهر في الموقع إلا للفريق، ويجدها صاحب الحساب إن نزّل بياناته. لا تذكر فيها غيره.',
    en: 'Only staff see it on the site, but it is in the data that this person can download. Name nobody else.',
  },
  tooLong: { ar: 'الحد {{most}} حرف. احذف {{over}}.', en: 'The limit is {{most}} characters. Cut {{over}}.' },
  add: { ar: 'إضافة الملاحظة', en: 'Add the note' },
  remove: { ar: 'حذف الملاحظة', en: 'Remove the note' },
  removed: { ar: 'حُذفت الملاحظة', en: 'The note is removed' },
});
