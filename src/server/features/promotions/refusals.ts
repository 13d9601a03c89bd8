import { limits } from '../../../contract/rules/limits.ts';
import type { RefusalTexts } from '../../platform/refusal-texts.ts';

export const promotionRefusals = {
  refusals: {
    'promotion.tooMany': {
      ar: `عندك ${limits.runningPromotions} عروض شغّالة، وده أقصى عدد. امسح واحد الأول.`,
      en: `You have ${limits.runningPromotions} promotions running, which is the most. Delete one first.`,
    },
  },

  fieldProblems: {
    promotionEnd: { ar: 'اختار يوم من النهارده لحد سنة', en: 'Choose a day from today to a year ahead' },
  },

  fieldLabels: {
    endDate: { ar: 'آخر يوم', en: 'Last day' },
    title: { ar: 'العنوان', en: 'Title' },
  },
} satisfies RefusalTexts;
