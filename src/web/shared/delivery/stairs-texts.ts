import { defineTexts } from '../../i18n/define-texts.ts';

export const useStairsTexts = defineTexts({
  weight: { ar: '{{kg}} كجم', en: '{{kg}} kg' },
  heavy: { ar: 'حمولة تقيلة: {{kg}} كجم', en: 'A heavy load: {{kg}} kg' },
  whichFloor: { ar: 'هنوصّلها للدور الكام؟', en: 'Which floor is it going to?' },
  choose: { ar: 'اختار الدور', en: 'Choose the floor' },
  ground: { ar: 'الدور الأرضي', en: 'Ground floor' },
  floor: { ar: 'الدور {{floor}}', en: 'Floor {{floor}}' },
  liftTo: { ar: 'في أسانسير يطلّعها الدور {{floor}}؟', en: 'Is there a lift to take it to floor {{floor}}?' },
  lift: { ar: 'في أسانسير', en: 'There is a lift' },
  noLift: { ar: 'مفيش أسانسير', en: 'No lift' },
  carrying: { ar: 'هنطلّعها على السلم بـ {{amount}}.', en: 'We carry it up the stairs for {{amount}}.' },
});
