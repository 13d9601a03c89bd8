import { pickUpTexts } from '../../../contract/rules/shop/order-texts.ts';
import { defineTexts } from '../../i18n/define-texts.ts';
import { useOrderTexts } from '../shop/order-texts.ts';

const texts = {
  ...pickUpTexts,
  delivery: { ar: 'بيانات الاستلام', en: 'Pick-up details' },
  'event.changedToCash': { ar: 'الدفع بقى كاش في المحل', en: 'Changed to cash at the counter' },
  'event.shipped': { ar: 'الطلب جاهز للاستلام', en: 'Ready to collect' },
  'event.delivered': { ar: 'الطلب اتستلم من المحل', en: 'Collected' },
  'event.undelivered': { ar: 'الطلب ما اتستلمش', en: 'Not collected' },
  nextShip: { ar: 'التجهيز. هنبلّغك أول ما يجهز', en: 'Packing. We will tell you when it is ready' },
  nextDeliver: { ar: 'الاستلام من المحل', en: 'Collecting it from the shop' },
  payCash: { ar: 'هدفع كاش في المحل', en: 'Pay cash at the counter instead' },
};

const usePickUpTexts = defineTexts(texts);
const hasOwnWords = (key: string): key is keyof typeof texts => key in texts;

/** The orders' texts. One that is collected has the same statuses as any other, under its own words. */
export function useTextsOfOrder({ isPickUp }: { isPickUp: boolean }): ReturnType<typeof useOrderTexts> {
  const [usual, pickUp] = [useOrderTexts(), usePickUpTexts()];
  return (key, values) => (isPickUp && hasOwnWords(key) ? pickUp(key, values) : usual(key, values));
}
