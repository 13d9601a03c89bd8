// What the courier, the shop and the buyer all read.
import { defineTexts } from '../../i18n/define-texts.ts';

export const useStopTexts = defineTexts({
  nobodyHome: { ar: 'مفيش حد في البيت', en: 'Nobody at home' },
  noAnswer: { ar: 'التليفون مش بيرد', en: 'No answer on the phone' },
  wrongAddress: { ar: 'العنوان مش مظبوط', en: 'Address not found' },
  noCash: { ar: 'الفلوس مش جاهزة', en: 'Cash not ready' },
  refused: { ar: 'الاستلام اترفض', en: 'Goods refused' },
  noTime: { ar: 'الوقت ما كفّاش', en: 'Ran out of time' },

  waiting: { ar: 'لسه', en: 'To deliver' },
  missed: { ar: 'ما اتسلّمش', en: 'Not delivered' },
  delivered: { ar: 'اتسلّم', en: 'Delivered' },
  broughtBack: { ar: 'رجع المحل', en: 'Back in the shop' },
  calledOff: { ar: 'اتلغى', en: 'Called off' },

  order: { ar: 'طلب {{id}}', en: 'Order {{id}}' },
  paid: { ar: 'مدفوع', en: 'Paid already' },
  groundFloor: { ar: 'الدور الأرضي', en: 'Ground floor' },
  floor: { ar: 'الدور {{floor}}', en: 'Floor {{floor}}' },
  lift: { ar: 'فيه أسانسير', en: 'with a lift' },
  noLift: { ar: 'مفيش أسانسير', en: 'no lift' },
  kg: { ar: '{{weight}} كجم', en: '{{weight}} kg' },
  call: { ar: 'اتصل', en: 'Call' },

  yourCourier: { ar: 'طلبك مع المندوب', en: 'Your order is with the courier' },
  yourCourierMissed: { ar: 'المندوب معرفش يسلّم', en: 'The courier could not deliver' },
  afterMiss: {
    ar: 'كلّمه لو تقدر تستلم النهارده. لو لأ، الطلب هيرجع المحل ويفضل محفوظ ليك.',
    en: 'Call if you can still take it today. Otherwise it goes back to the shop, and stays yours.',
  },
  haveReady: { ar: 'جهّز {{amount}}', en: 'Have {{amount}} ready' },
});
