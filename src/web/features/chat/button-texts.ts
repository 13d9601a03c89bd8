import { defineTexts } from '../../i18n/define-texts.ts';

export const useChatButtonTexts = defineTexts({
  startFailed: { ar: 'حدث خطأ أثناء بدء المحادثة', en: 'The chat could not be started' },
  messageNamed: { ar: 'ابعت رسالة لـ {{name}}', en: 'Message {{name}}' },
  message: { ar: 'ابعت رسالة', en: 'Send a message' },
});
