import { defineTexts } from '../../../i18n/define-texts.ts';

export const useAssignmentTexts = defineTexts({
  chosen: { ar: 'الإدارة اختارتك للشغلانة دي', en: 'Our staff ask you to take this job' },
  wantedNow: {
    ar: 'مطلوبة دلوقتي. رقم العميل هيظهر لما توافق.',
    en: "It is wanted now. You get the customer's number once you agree.",
  },
  wantedAt: {
    ar: 'ميعادها {{when}}. رقم العميل هيظهر لما توافق.',
    en: "It is for {{when}}. You get the customer's number once you agree.",
  },
  open: { ar: 'شوفها ورُدّ', en: 'See it and answer' },
  warranty: { ar: 'أيام الضمان: {{days}}', en: 'Days of warranty: {{days}}' },
  agree: { ar: 'موافق بـ {{price}}', en: 'Agree at {{price}}' },
  cannot: { ar: 'مش هقدر', en: 'I cannot' },
  cannotAsk: { ar: 'تعتذر عن الشغلانة دي؟', en: 'Decline this job?' },
  cannotNote: { ar: 'هنبلّغ الإدارة عشان تشوف غيرك.', en: 'We tell our staff, so that they ask someone else.' },
  declined: { ar: 'بلّغنا الإدارة', en: 'Our staff are told' },
  yours: { ar: 'الشغلانة اتحجزت ليك', en: 'The job is yours' },
  asked: { ar: 'الإدارة طلبت من {{name}} ياخد الشغلانة', en: 'Our staff have asked {{name}} to take the job' },
  askedHow: {
    ar: '{{when}}، بـ {{price}}. لسه ما وافقش، وهنبلّغك أول ما يرد.',
    en: '{{when}}, at {{price}}. There is no yes yet, and we will tell you as soon as there is an answer.',
  },
  asSoonAs: { ar: 'في أقرب وقت', en: 'As soon as possible' },
});
