import { defineTexts } from '../../../i18n/define-texts.ts';

export const useAgainFormTexts = defineTexts({
  kept: {
    ar: 'فيه تعديلات عملتها هنا قبل كده وما اتبعتتش. سبناها زي ما هي.',
    en: 'You changed some of this earlier, and did not send it. Your changes are still here.',
  },
  startOver: { ar: 'رجّع بيانات المرة اللي فاتت', en: 'Go back to the details of last time' },
  sameWork: { ar: 'شغل {{trade}} زي المرة اللي فاتت', en: 'The same work as last time ({{trade}})' },
  hadNoWords: {
    ar: 'المرة اللي فاتت شرحت بصوتك أو بصورة، ودول مش بيتبعتوا تاني. ضيف وصف جديد لو محتاج.',
    en: 'Last time you explained by voice or with a photo, which is not sent again. Add a new one if you need to.',
  },
});
