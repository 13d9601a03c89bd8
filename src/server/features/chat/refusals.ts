import type { RefusalTexts } from '../../platform/refusal-texts.ts';

export const chatRefusals = {
  refusals: {
    'chat.blocked': { ar: 'الرسايل واقفة في المحادثة دي.', en: 'Messages are stopped in this chat.' },
    'chat.emptyMessage': {
      ar: 'اكتب رسالة، أو ضيف صورة أو موقع أو تسجيل.',
      en: 'Write something, or add a photo, a location or a recording.',
    },
  },
} satisfies RefusalTexts;
