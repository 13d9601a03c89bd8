import { defineTexts } from '../../../i18n/define-texts.ts';

export const useNoteTexts = defineTexts({
  note: { ar: 'درجة اللون أو مقاس القَطع', en: 'Shade or cut' },
  add: { ar: 'اكتب لون أو مقاس', en: 'Add a shade or cut' },
  addFor: { ar: 'اكتب لون أو مقاس: {{name}}', en: 'Add a shade or cut: {{name}}' },
  edit: { ar: 'عدّل الملاحظة', en: 'Edit the note' },
  editFor: { ar: 'عدّل الملاحظة: {{name}}', en: 'Edit the note: {{name}}' },
  noteFor: { ar: 'درجة اللون أو مقاس القَطع: {{name}}', en: 'Shade or cut: {{name}}' },
  tooLong: { ar: 'اختصرها لـ{{max}} حرف', en: 'Shorten it to {{max}} characters' },
  hint: {
    ar: 'لو أكتر من واحد، اكتب كل واحد في سطر ومعاه كميته.',
    en: 'For more than one, write each on its own line, with its quantity.',
  },
});
