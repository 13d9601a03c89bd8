import type { RefusalTexts } from '../../platform/refusal-texts.ts';

export const notificationRefusals = {
  fieldProblems: {
    pushService: { ar: 'خدمة الإشعارات في المتصفح ده مش مدعومة', en: "This browser's push service is not supported" },
  },
} satisfies RefusalTexts;
