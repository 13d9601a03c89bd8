import { defineTexts } from '../../i18n/define-texts.ts';

export const useDemoTexts = defineTexts({
  oneTap: { ar: 'جرّب بضغطة واحدة', en: 'Try it in one tap' },
  customer: { ar: 'عميلة', en: 'Customer' },
  worker: { ar: 'سبّاك', en: 'Plumber' },
  admin: { ar: 'مديرة', en: 'Admin' },
  inbox: { ar: 'صندوق البريد التجريبي', en: 'Demo inbox' },
  inboxNote: {
    ar: 'النسخة التجريبية ما بتبعتش بريد. الرسايل بتوصل هنا.',
    en: 'The demo sends no mail. It arrives here instead.',
  },
  openInbox: { ar: 'هات الكود من صندوق البريد', en: 'Get the code from the inbox' },
  noMail: { ar: 'لسه مفيش رسايل', en: 'No mail yet' },
});
