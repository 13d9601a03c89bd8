import { defineTexts } from '../../../i18n/define-texts.ts';

export const useDealingTexts = defineTexts({
  between: { ar: 'الشغل اللي بينكم', en: 'Work between you' },
  showOthers: { ar: 'اعرض الباقي ({{count}})', en: 'Show {{count}} more' },
  showFirst: { ar: 'اخفي الباقي', en: 'Hide the rest' },

  asked: { ar: 'طلب بـ {{price}}', en: 'Asked for {{price}}' },
  underWay: { ar: 'مشروع شغّال، {{price}}', en: 'Under way, {{price}}' },
  offered: { ar: 'عرض بـ {{price}}', en: 'Offer of {{price}}' },
  project: { ar: 'مشروع مفتوح', en: 'An open project' },
  toInspect: { ar: 'عرض معاينة بـ {{price}}', en: 'Offer to inspect for {{price}}' },
  quoted: { ar: 'مقايسة بـ {{price}}', en: 'Quote of {{price}}' },
  youOffered: { ar: 'عرضك {{price}}', en: 'Your offer of {{price}}' },
  needsNewTime: { ar: 'العرض محتاج ميعاد تاني', en: 'The offer needs another time' },
  changed: { ar: 'الطلب اتغيّر', en: 'The request has changed' },
  priceAsked: { ar: '{{price}} مستني التأكيد', en: '{{price}}, not yet agreed' },
  booked: { ar: 'للتنفيذ، {{price}}', en: 'Booked, {{price}}' },
  onTheWay: { ar: 'في الطريق، {{price}}', en: 'On the way, {{price}}' },
  arrived: { ar: 'وصل، {{price}}', en: 'Arrived, {{price}}' },
  finished: { ar: 'خلص، {{price}}', en: 'Finished, {{price}}' },
});
