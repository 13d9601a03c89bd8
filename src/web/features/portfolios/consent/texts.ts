import { defineTexts } from '../../../i18n/define-texts.ts';

export const useConsentTexts = defineTexts({
  lead: { ar: 'اللي الصنايعية استأذنوك يعرضوها', en: 'Those that workers asked to show' },
  none: { ar: 'مفيش صور من بيتك معروضة بموافقتك', en: 'No photo of your home is shown with your consent' },
  noneWhy: {
    ar: 'لو صنايعي استأذنك يعرض صور شغله عندك، هتلاقيها هنا.',
    en: 'If a worker asks to show photos of a job at your home, they will be here.',
  },
  myRequests: { ar: 'شوف طلباتي', en: 'See my requests' },
  requestNumber: { ar: 'طلب رقم {{id}}', en: 'Request {{id}}' },
  photo: { ar: 'صورة {{number}}', en: 'Photo {{number}}' },

  asks: { ar: '{{name}} بيستأذنك يعرض الصور دي', en: '{{name}} asks to show these photos' },
  terms: {
    ar: 'لو وافقت، أي حد هيشوفها في صفحته ومكتوب تحتها «{{mark}}»، من غير اسمك ولا عنوانك. تقدر تسحب موافقتك في أي وقت.',
    en: 'After a yes, anyone can see them on the worker’s profile, labelled "{{mark}}", without your name or address. You can withdraw at any time.',
  },
  yes: { ar: 'موافق', en: 'Yes, show them' },
  no: { ar: 'لا، شكرًا', en: 'No, thanks' },
  agreed: { ar: 'موافقتك وصلت', en: 'You have agreed' },
  noAsk: { ar: 'ترفض عرض الصور؟', en: 'Say no to these photos?' },
  noNote: {
    ar: 'هنمسحها من صور شغله، ومش هيقدر يستأذنك تاني في الشغلانة دي.',
    en: 'We delete them from the portfolio, and the worker cannot ask again about this job.',
  },
  noConfirm: { ar: 'ما تعرضوش الصور', en: 'Do not show them' },
  declined: { ar: 'الصور مش هتتعرض', en: 'The photos will not be shown' },

  shown: { ar: 'معروضة بموافقتك في صفحة {{name}}', en: "On {{name}}'s profile, with your consent" },
  hidden: {
    ar: 'وافقت عليها، ومخفية طول ما حساب {{name}} مقفول',
    en: "Agreed, but hidden while {{name}}'s account is closed",
  },
  withdraw: { ar: 'اسحب موافقتي', en: 'Withdraw my consent' },
  withdrawAsk: { ar: 'تسحب موافقتك؟', en: 'Withdraw your consent?' },
  withdrawNote: {
    ar: 'كل صور الشغلانة دي هتتشال من صفحته حالًا، ومش هتتعرض تاني.',
    en: 'Every photo of this job leaves the profile at once, and for good.',
  },
  withdrawn: { ar: 'الصور اتشالت', en: 'The photos have been taken down' },

  showWork: { ar: 'اعرض صور الشغلانة دي في صفحتك', en: 'Show photos of this job on your profile' },
  showWorkWhy: { ar: 'بعد ما العميل يوافق.', en: 'Once the customer agrees.' },
  ownPhotos: { ar: 'صورك من الشغلانة دي', en: 'Your photos of this job' },
});
