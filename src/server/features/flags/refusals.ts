import type { RefusalTexts } from '../../platform/refusal-texts.ts';

export const flagRefusals = {
  refusals: {
    'content.removed': {
      ar: 'الإدارة شالت ده، ومينفعش يتعدّل.',
      en: 'Our staff removed this, so it cannot be changed.',
    },
    'report.closed': { ar: 'تم الرد على هذا بالفعل.', en: 'This has already been dealt with.' },
  },
} satisfies RefusalTexts;
