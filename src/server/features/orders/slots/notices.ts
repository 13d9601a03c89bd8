import type { Notices } from '../../notifications/notice.ts';

/** A later slot makes an earlier one untrue. */
const phone = {
  ar: 'ميعاد توصيل طلبك رقم {id} بقى {slot}.',
  en: 'Order {id} now comes on {slot}.',
  endedBy: ['slotChangedByShop', 'slotFollowedVisit', 'slotAfterVisit', 'slotRenewed', 'slotLost', 'orderDelivered'],
};

export const deliverySlotNotices = {
  // To the buyer.
  slotChangedByShop: {
    ar: 'غيّرنا ميعاد توصيل طلبك رقم {id}، وبقى {slot}. لو مش مناسب، اختار غيره.',
    en: 'We have moved order {id} to {slot}. If that does not suit you, choose another time.',
    channels: ['push', 'mail'],
    phone,
  },
  slotFollowedVisit: {
    ar: 'خامات طلبك رقم {id} هتوصل قبل الزيارة: {slot}.',
    en: 'The materials of order {id} now come on {slot}, before the visit.',
    channels: ['push'],
    phone,
  },
  slotAfterVisit: {
    ar: 'خامات طلبك رقم {id} مش هتلحق أول الزيارة: أقرب توصيل {slot}. أجّل الزيارة، أو الغي طلب الخامات.',
    en: 'The materials of order {id} will miss the start of the visit: the earliest delivery is {slot}. Move the visit, or cancel the order.',
    channels: ['push', 'mail'],
    phone: {
      ...phone,
      ar: 'خامات طلبك رقم {id} مش هتلحق أول الزيارة.',
      en: 'Order {id} will miss the start of the visit.',
    },
  },
  slotRenewed: {
    ar: 'ميعاد توصيل طلبك رقم {id} فات وهو مستني، والميعاد الجديد {slot}. لو مش مناسب، اختار غيره.',
    en: 'The delivery time of order {id} passed while it waited. It now comes on {slot}. If that does not suit you, choose another time.',
    channels: ['push', 'mail'],
    phone,
  },
  slotLost: {
    ar: 'ميعاد توصيل طلبك رقم {id} ما بقاش ينفع، ومفيش ميعاد فاضي دلوقتي. هنكلّمك نتفق على ميعاد.',
    en: 'The delivery time of order {id} no longer holds, and no other is free. We will call you to agree on one.',
    channels: ['push', 'mail'],
  },

  // To the worker whose job needs the order.
  materialsLate: {
    ar: 'خامات الطلب رقم {id} مش هتلحق أول الزيارة: هتوصل {slot}. كلّم العميل قبل ما تروح.',
    en: 'The materials for request {id} will miss the start of the visit: they come on {slot}. Talk to the customer before you go.',
    channels: ['push', 'mail'],
  },

  // To admins.
  slotChangedByBuyer: {
    ar: 'غيّر المشتري ميعاد توصيل الطلب رقم {id} إلى {slot}.',
    en: 'The buyer has moved order {id} to {slot}.',
    channels: ['push'],
  },
  slotMovedWithVisit: {
    ar: 'تغيّر ميعاد توصيل الطلب رقم {id} مع زيارته.{delivery}',
    en: 'The delivery time of order {id} has changed with its visit.{delivery}',
    channels: ['push'],
  },
} satisfies Notices;
