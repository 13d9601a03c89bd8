import { defineTexts } from '../../../i18n/define-texts.ts';

export const useCourierTexts = defineTexts({
  title: { ar: 'طلبات التوصيل', en: 'Deliveries' },
  greeting: { ar: 'يومك يا {{name}}', en: 'Your day, {{name}}' },
  progress: { ar: 'سلّمت {{done}} من {{all}}', en: '{{done}} of {{all}} delivered' },
  inHand: { ar: 'معاك', en: 'You hold' },
  ended: { ar: 'اللينك ده مبقاش شغّال', en: 'This link no longer works' },
  endedNext: {
    ar: 'الجولة اتقفلت، أو المحل غيّر اللينك. لو لسه معاك طلبات، كلّم المحل.',
    en: 'The run is closed, or the shop has replaced the link. If you still have orders, call the shop.',
  },
  callShop: { ar: 'كلّم المحل', en: 'Call the shop' },

  navigate: { ar: 'ودّيني', en: 'Navigate' },
  take: { ar: 'خد', en: 'Take' },
  takeNothing: { ar: 'مدفوع. ما تاخدش فلوس', en: 'Paid already. Take no cash' },
  deliver: { ar: 'سلّمت', en: 'Delivered' },
  miss: { ar: 'ما سلّمتش', en: 'Not delivered' },
  deliveredTo: { ar: 'سلّمت لـ {{name}}؟', en: 'Delivered to {{name}}?' },
  tookCash: { ar: 'أيوه، وخدت {{amount}}', en: 'Yes, and I took {{amount}}' },
  handedOver: { ar: 'أيوه، سلّمت', en: 'Yes, delivered' },
  why: { ar: 'ما سلّمتش ليه؟', en: 'Why not?' },
  undo: { ar: 'دوست غلط', en: 'Undo' },
  open: { ar: 'افتح', en: 'Open' },
  keepGoods: { ar: 'ما تسلّموش. رجّعه المحل', en: 'Do not deliver it. Take it back' },

  allStops: { ar: 'كل الطلبات', en: 'All stops' },
  finished: { ar: 'خلّصت. ارجع المحل', en: 'All done. Go back to the shop' },
  handIn: { ar: 'سلّم المحل {{amount}}', en: 'Hand in {{amount}}' },
  bringBack: { ar: 'ورجّع اللي ما اتسلّمش.', en: 'Bring back what was not delivered.' },
  sending: { ar: 'بيتبعت', en: 'Sending' },
  unsent: {
    ar: 'النت ضعيف. ردّك محفوظ، وهيتبعت أول ما النت يرجع. كمّل، وسيب الصفحة مفتوحة.',
    en: 'The network is weak. Your answer is kept, and will go when it returns. Carry on, and leave this page open.',
  },
});
