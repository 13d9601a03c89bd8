import { defineTexts } from '../../i18n/define-texts.ts';

export const useTaskTexts = defineTexts({
  inspection: { ar: 'رسوم معاينة', en: 'Inspection fee' },
  project: { ar: 'مشروع، يبدأ {{day}}', en: 'A project, to start {{day}}' },
  budget: { ar: 'الميزانية', en: 'Budget' },
  urgent: { ar: 'مستعجل، دلوقتي', en: 'Urgent, now' },
  callOutFee: { ar: 'رسم المستعجل', en: 'Call-out fee' },
  held: { ar: 'الميعاد محفوظ ليك {{left}} دقيقة كمان', en: 'This time is held for you for another {{left}} minutes' },
  notHeld: {
    ar: 'الميعاد مش محفوظ دلوقتي. كمّل، وهنحجزه لو لسه فاضي.',
    en: 'This time is not held now. Go on, and we will book it if it is still free.',
  },
  notSent: { ar: 'دخلت حسابك، بس الطلب لسه ما اتبعتش', en: 'You are logged in, but the request is not sent yet' },
  notSentHow: {
    ar: 'كل اللي كتبته هنا. راجعه وابعته تاني.',
    en: 'All that you wrote is here. Check it, and send it again.',
  },
  workerAccount: {
    ar: 'ده حساب صنايعي، فالطلب ما اتبعتش',
    en: "This is a worker's account, so the request was not sent",
  },
  workerAccountHow: {
    ar: 'حساب الصنايعي ما بيطلبش شغل. طلبك محفوظ هنا، وتقدر تبعته برقم تاني أو بإيميل.',
    en: "A worker's account cannot request work. Your request is kept here, and you can send it with another number or an email.",
  },
  useAnother: { ar: 'اخرج وابعته بحساب تاني', en: 'Log out and use another account' },
  stayAsWorker: { ar: 'روح لشغلي', en: 'Go to my work' },
});
