import type { RefusalTexts } from '../../../platform/refusal-texts.ts';

export const assignmentRefusals = {
  refusals: {
    'assignment.over': { ar: 'الشغلانة دي ما بقتش مستنية ردك.', en: 'This job no longer waits for your answer.' },
    'assignment.workerBusy': {
      ar: 'عندك زيارة تانية في الوقت ده. لو خلّصتها دوس «خلّصت»، ولو لأ دوس «مش هقدر» عشان نشوف غيرك.',
      en: 'You have another visit then. Mark it finished if it is, or else say that you cannot, so that we ask someone else.',
    },
  },
} satisfies RefusalTexts;
