import { defineTexts } from '../../../i18n/define-texts.ts';

export const useFaceTexts = defineTexts({
  title: { ar: 'صورة وشّك', en: 'Your face' },
  example: { ar: 'مثال: الوش كله باين في نص الصورة', en: 'Example: the whole face, in the middle of the picture' },
  tips: {
    ar: 'صوّر وشّك لوحدك، من غير نضارة شمس ولا كاب. بنقارنها بالبطاقة، والعميل بيعرفك بيها على الباب.',
    en: 'Just your face, with no sunglasses or cap. We compare it with your ID, and customers know you by it at the door.',
  },
  withId: { ar: 'هنقارنها بالبطاقة.', en: 'We will compare it with your ID.' },
  shownUnchecked: {
    ar: 'العملاء شايفينها. لما نقارنها بالبطاقة هتاخد علامة «الصورة مطابقة للبطاقة». شغلك ماشي عادي.',
    en: 'Customers see it. Once we have compared it with your ID, it is marked as matching. You can work as usual.',
  },
  waiting: {
    ar: 'هتظهر للعملاء بعد ما نقارنها بالبطاقة. شغلك ماشي عادي.',
    en: 'Customers will see it once we have compared it with your ID. You can work as usual.',
  },
  checked: {
    ar: 'قارنّاها بالبطاقة، والعملاء شايفينها. لو غيّرتها، الجديدة هتظهر بعد ما نراجعها.',
    en: 'It matches your ID, and customers see it. If you change it, the new one shows once we have checked it.',
  },
  stillShown: { ar: 'العملاء شايفين صورتك دي دلوقتي.', en: 'Customers see this photo for now.' },
  sent: { ar: 'صورتك وصلتنا، وهنراجعها', en: 'We have your photo, and will review it' },

  prompt: { ar: 'صوّر وشّك', en: 'Take a photo of your face' },
  promptWhy: { ar: 'علشان العميل يعرفك على الباب.', en: 'So that customers know you at the door.' },
  promptAgain: { ar: 'محتاجين صورة تانية لوشّك', en: 'We need another photo of your face' },
});
