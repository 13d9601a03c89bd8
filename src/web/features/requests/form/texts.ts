import { defineTexts } from '../../../i18n/define-texts.ts';

/** Sent as the description of a request that has only a photo. */
export const seePhoto = { ar: 'المشكلة في الصورة', en: 'The photo shows the problem' };

export const useRequestFormTexts = defineTexts({
  newRequest: { ar: 'طلب جديد', en: 'New request' },
  editRequest: { ar: 'تعديل الطلب', en: 'Edit the request' },
  directNote: {
    ar: 'الطلب ده هيروح له هو بس. لو وافق، الشغلانة بتتحجز على سعرك.',
    en: 'This goes to this worker alone, whose yes books the job at your price.',
  },
  editNote: {
    ar: 'لو غيّرت الشغلانة أو المكان أو الميعاد، الصنايعية هيحتاجوا يجدّدوا عروضهم.',
    en: 'If you change the job, place or time, workers must renew their offers.',
  },
  who: { ar: 'محتاج مين؟', en: 'Who do you need?' },
  what: { ar: 'إيه المشكلة؟', en: 'What is the problem?' },
  whatExample: { ar: 'مثلًا: خلاط المطبخ بينقّط من تحت', en: 'For example: the kitchen tap drips from below' },
  needNotType: { ar: 'مش لازم تكتب: سجّل بصوتك، أو صوّر المشكلة.', en: 'You need not type: record it, or add a photo.' },
  commonProblems: { ar: 'مشاكل متكرّرة', en: 'Common problems' },
  seePhoto,
  takePhoto: { ar: 'صوّر المشكلة', en: 'Take a photo' },
  fromGallery: { ar: 'من الصور', en: 'From gallery' },
  photo: { ar: 'صورة المشكلة', en: 'Photo of the problem' },
  removePhoto: { ar: 'شيل الصورة', en: 'Remove the photo' },
  tooManyPhotos: { ar: 'أقصى عدد 6 صور للطلب', en: 'A request can have 6 photos at most' },
  photoFailed: { ar: 'الصورة ما اترفعتش', en: 'The photo was not uploaded' },
  budget: { ar: 'ميزانيتك للمصنعية', en: 'Your budget for labour' },
  dontKnow: { ar: 'معرفش السعر، عايز معاينة', en: "I don't know: send someone to inspect" },
  inspectionNote: {
    ar: 'دي رسوم المعاينة بس. سعر التصليح بتتفقوا عليه بعدها.',
    en: 'This is the inspection fee only. You agree on the repair afterwards.',
  },
  when: { ar: 'ييجي لك إمتى؟', en: 'When should the worker come?' },
  day: { ar: 'اليوم', en: 'Day' },
  hour: { ar: 'الساعة', en: 'Time' },
  photoCount: { ar: 'عدد الصور', en: 'Number of photos' },
  where: { ar: 'المكان فين؟', en: 'Where is the job?' },
  contact: { ar: 'بياناتك', en: 'Contact details' },
  userName: { ar: 'الاسم', en: 'Name' },
  phone: { ar: 'رقم الموبايل', en: 'Mobile number' },
  ratingsAndNotes: { ar: 'تقييم الصنايعي وملاحظات', en: 'Worker rating and notes' },
  notesOnly: { ar: 'ملاحظات', en: 'Notes' },
  minRating: { ar: 'أقل تقييم', en: 'Lowest rating' },
  maxRating: { ar: 'أعلى تقييم', en: 'Highest rating' },
  notes: { ar: 'ملاحظات إضافية', en: 'Additional notes' },
  send: { ar: 'ابعت الطلب', en: 'Send the request' },
  sent: { ar: 'طلبك اتبعت', en: 'Your request has been sent' },
  inspectionFor: { ar: 'معاينة بـ {{price}}', en: 'Inspection for {{price}}' },
  slotPassed: { ar: 'الميعاد ده فات. اختار ميعاد جاي.', en: 'This time has passed. Choose a later one.' },
  sending: { ar: 'بنبعت طلبك…', en: 'Sending your request…' },
  saveEdit: { ar: 'احفظ التعديل', en: 'Save the changes' },
  failed: { ar: 'فشل إرسال الطلب', en: 'Failed to send request' },
  tradeHidden: {
    ar: 'صنعته مش متاحة للطلب على الموقع دلوقتي.',
    en: "This worker's trade is not on offer here at present.",
  },
});
