import { defineTexts } from '../../../../i18n/define-texts.ts';

export const useProjectFormTexts = defineTexts({
  size: { ar: 'المكان قد إيه؟', en: 'How big is it?' },
  sizeHint: {
    ar: 'اكتب المساحة، أو ضيف الأوض، أو الاتنين. لو مش عارف سيبها، والصنايعي يقيس في المعاينة.',
    en: 'Give the floor area, the rooms, or both. If you do not know, leave it: an inspection can measure it.',
  },
  floorArea: { ar: 'المساحة بالمتر المربع', en: 'Floor area, in m²' },
  badArea: { ar: 'اكتب المساحة بالأرقام، من 1 لحد {{most}}', en: 'Enter the area as a number, from 1 to {{most}}' },
  rooms: { ar: 'الأوض', en: 'Rooms' },
  openings: { ar: 'أبواب {{doors}}، شبابيك {{windows}}', en: 'doors {{doors}}, windows {{windows}}' },
  addRoom: { ar: 'ضيف {{name}}', en: 'Add: {{name}}' },
  removeRoom: { ar: 'شيل {{name}}', en: 'Remove: {{name}}' },
  usualSizes: {
    ar: 'المقاسات بالمتر، وبتبدأ بأرقام تقريبية. دوس على أي رقم وغيّره.',
    en: 'Sizes are in metres, and start as rough guesses. Tap any number to change it.',
  },
  mostRooms: {
    ar: 'أقصى عدد {{most}} أوضة. اكتب الباقي في الوصف.',
    en: 'A project can list {{most}} rooms. Put the rest in the description.',
  },
  badRoom: {
    ar: 'كمّل الطول والعرض والارتفاع، أو شيل الأوضة.',
    en: 'Complete the length, width and height, or remove the room.',
  },

  start: { ar: 'تحب الشغل يبدأ إمتى؟', en: 'When would you like it to start?' },
  in1: { ar: 'بكرة', en: 'Tomorrow' },
  in7: { ar: 'بعد أسبوع', en: 'In a week' },
  in30: { ar: 'بعد شهر', en: 'In a month' },
  startHint: {
    ar: 'ده ميعاد مبدئي، وكل مقايسة بتحدّد أيامها. المشروع بيفضل مفتوح {{days}} يوم على الأقل.',
    en: 'This is only a wish: each quote names its own days. A project stays open for at least {{days}} days.',
  },

  directNote: {
    ar: 'المشروع ده هيروح له هو بس، وهيرد بمقايسة أو بعرض معاينة. مفيش حاجة بتتحجز غير بموافقتك.',
    en: 'This goes to this worker alone, who sends a quote or offers to inspect. Nothing is booked until you accept.',
  },
  editNote: {
    ar: 'لو غيّرت الشغل أو المقاسات أو الصور أو المكان أو يوم البداية، المقايسات وعروض المعاينة هتتركن لحد ما أصحابها يجدّدوها. تغيير الميزانية ما بيأثّرش عليها.',
    en: 'If you change the work, its size, photos, place or start, quotes and offers to inspect are set aside until their workers renew them. A new budget leaves them as they are.',
  },
  inspectionsStay: {
    ar: 'المعاينات المحجوزة بتفضل على ميعادها وعنوانها.',
    en: 'Booked inspections keep their time and address.',
  },
});
