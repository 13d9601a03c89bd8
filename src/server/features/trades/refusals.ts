import type { RefusalTexts } from '../../platform/refusal-texts.ts';

export const tradeRefusals = {
  refusals: {
    'service.lastListed': {
      ar: 'يجب أن تبقى خدمة واحدة ظاهرة على الأقل.',
      en: 'At least one service must stay on show.',
    },
  },

  fieldProblems: {
    service: { ar: 'اختار صنعة من القايمة', en: 'Choose a trade from the list' },
  },

  fieldLabels: {
    serviceId: { ar: 'الصنعة', en: 'Trade' },
    serviceIds: { ar: 'الصنايع', en: 'Trades' },
    serviceName: { ar: 'الصنعة', en: 'Trade' },
  },
} satisfies RefusalTexts;
