import { defineTexts } from '../../i18n/define-texts.ts';

export const useContactTexts = defineTexts({
  title: { ar: 'ابعت لنا رسالة', en: 'Write to us' },
  name: { ar: 'اسمك', en: 'Your name' },
  phone: { ar: 'رقم موبايلك', en: 'Your mobile' },
  email: { ar: 'أو بريدك الإلكتروني', en: 'Or your email' },
  message: { ar: 'رسالتك', en: 'Your message' },
  send: { ar: 'ابعت', en: 'Send' },
  sent: { ar: 'رسالتك وصلت', en: 'We have your message' },
  sentNote: {
    ar: 'هنردّ عليك على الموبايل أو البريد اللي كتبته.',
    en: 'We will answer on the phone or email that you gave.',
  },
  another: { ar: 'ابعت رسالة تانية', en: 'Write another' },

  reply: { ar: 'الرد بالبريد', en: 'Answer by email' },
  yourReply: { ar: 'ردّك', en: 'Your answer' },
  sendReply: { ar: 'إرسال الرد وإغلاق الرسالة', en: 'Send and close' },
  replied: { ar: 'أُرسل الرد بالبريد', en: 'Answered by email' },
  close: { ar: 'إغلاق دون رد بالبريد', en: 'Close without an email' },
  note: { ar: 'ملاحظة للمسؤولين فقط', en: 'A note for the admins alone' },
  closeIt: { ar: 'إغلاق الرسالة', en: 'Close the message' },
  closed: { ar: 'أُغلقت الرسالة', en: 'The message is closed' },
});
