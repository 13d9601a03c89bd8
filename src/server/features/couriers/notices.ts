import type { Notices } from '../notifications/notice.ts';

const endedBy = ['orderDelivered', 'deliveryMissed', 'orderBroughtBack', 'orderUndelivered'];

export const courierNotices = {
  // To the buyer. They do not name the courier, whom the order's page shows only while the order is out.
  orderOut: {
    ar: 'طلبك رقم {id} خرج مع المندوب. رقمه في صفحة الطلب.',
    en: "Order {id} is out for delivery. The courier's number is on its page.",
    channels: ['push'],
    phone: {
      ar: 'طلبك رقم {id} خرج مع المندوب.',
      en: 'Order {id} is out for delivery.',
      isTurningPoint: true,
      endedBy,
    },
  },
  orderOutForCash: {
    ar: 'طلبك رقم {id} خرج مع المندوب. جهّز {price}.',
    en: 'Order {id} is out for delivery. Have {price} ready.',
    channels: ['push'],
    phone: {
      ar: 'طلبك رقم {id} خرج مع المندوب. جهّز {price}.',
      en: 'Order {id} is out for delivery. Have {price} ready.',
      isTurningPoint: true,
      endedBy,
    },
  },

  // To admins.
  stopMissed: {
    ar: 'لم يتمكن المندوب من تسليم الطلب رقم {id}.',
    en: 'The courier could not deliver order {id}.',
    channels: ['push'],
  },
} satisfies Notices;
