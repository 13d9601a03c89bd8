import type { RefusalTexts } from '../../platform/refusal-texts.ts';

export const contactRefusals = {
  fieldProblems: {
    wayToAnswer: { ar: 'اكتب موبايلك أو بريدك عشان نرد عليك', en: 'Give a phone or an email, so that we can answer' },
  },
} satisfies RefusalTexts;
