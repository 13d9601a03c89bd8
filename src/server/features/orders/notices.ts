import type { Notices } from '../notifications/notice.ts';

export const orderNotices = {
  // To the buyer.
  orderPaid: {
    ar: 'وصلنا {price} لطلبك رقم {id}.',
    en: 'We have received {price} for order {id}.',
    channels: ['push'],
  },
  orderShipped: {
    ar: 'طلبك رقم {id} في الطريق ليك.{delivery} {reason}',
    en: 'Order {id} is on its way to you.{delivery} {reason}',
    channels: ['push'],
  },
  orderDelivered: {
    ar: 'طلبك رقم {id} اتسلّم.',
    en: 'Order {id} has been delivered.',
    channels: [],
  },
  deliveryMissed: {
    ar: 'المندوب معرفش يسلّم طلبك رقم {id}. الطلب لسه محفوظ ليك.',
    en: 'The courier could not deliver order {id}. It is still yours.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'المندوب معرفش يسلّم طلبك رقم {id}. لسه محفوظ ليك.',
      en: 'The courier could not deliver order {id}. It is still yours.',
      isTurningPoint: true,
      endedBy: ['orderDelivered', 'orderShipped'],
    },
  },
  orderBroughtBack: {
    ar: 'طلبك رقم {id} رجع المحل، وهنبعته تاني. لو مش عايزه تقدر تلغيه.',
    en: 'Order {id} is back in the shop, and we will send it again. You can cancel it if you no longer want it.',
    channels: ['push'],
  },
  deliveryUndone: {
    ar: 'طلبك رقم {id} اتسجّل إنه اتسلّم بالغلط. لسه في الطريق ليك.',
    en: 'Order {id} was marked as delivered by mistake. It is still on its way.',
    channels: [],
  },
  orderUndelivered: {
    ar: 'معرفناش نسلّم طلبك رقم {id}: {reason}',
    en: 'We could not deliver order {id}: {reason}',
    channels: ['push', 'mail'],
    phone: {
      ar: 'معرفناش نسلّم طلبك رقم {id}.',
      en: 'We could not deliver order {id}.',
      isTurningPoint: true,
      endedBy: ['orderShipped', 'orderDelivered'],
    },
  },
  orderReady: {
    ar: 'طلبك رقم {id} جاهز. تعالى استلمه من المحل. {reason}',
    en: 'Order {id} is ready to collect from the shop. {reason}',
    channels: ['push', 'mail'],
    phone: {
      ar: 'طلبك رقم {id} جاهز للاستلام من المحل.',
      en: 'Order {id} is ready to collect from the shop.',
      endedBy: ['orderCollected', 'orderUncollected'],
    },
  },
  orderCollected: {
    ar: 'استلمت طلبك رقم {id} من المحل.',
    en: 'You have collected order {id}.',
    channels: [],
  },
  orderUncollected: {
    ar: 'طلبك رقم {id} ما اتستلمش من المحل، فاتلغى: {reason}',
    en: 'Order {id} was not collected, so it is called off: {reason}',
    channels: ['push', 'mail'],
    phone: {
      ar: 'طلبك رقم {id} ما اتستلمش، فاتلغى.',
      en: 'Order {id} was not collected, so it is called off.',
      isTurningPoint: true,
    },
  },
  orderCancelled: {
    ar: 'طلبك رقم {id} اتلغى. {reason}',
    en: 'Order {id} has been cancelled. {reason}',
    channels: ['push', 'mail'],
    phone: {
      ar: 'طلبك رقم {id} اتلغى.',
      en: 'Order {id} has been cancelled.',
      isTurningPoint: true,
      isOnlyWithoutEmail: true,
    },
  },
  orderExpired: {
    ar: 'مهلة دفع طلبك رقم {id} خلصت. تقدر تطلبه تاني.',
    en: 'The time to pay for order {id} has run out. You can order it again.',
    channels: ['push'],
  },
  orderStranded: {
    ar: 'الحجز اتلغى. لسه عايز خامات طلبك رقم {id}؟',
    en: 'The booking has fallen through. Do you still want the materials of order {id}?',
    channels: ['push', 'mail'],
    phone: {
      ar: 'الحجز اتلغى. لسه عايز خامات طلبك رقم {id}؟',
      en: 'The booking fell through. Do you still want the materials of order {id}?',
      endedBy: ['orderRedirected', 'orderShipped'],
    },
  },
  orderRedirected: {
    ar: 'خامات طلبك رقم {id} هتوصل على عنوان الحجز الجديد.',
    en: "The materials of order {id} will go to the new booking's address.",
    channels: ['push'],
  },
  orderUnclaimed: {
    ar: 'طلبك رقم {id} اتلغى، لأن الحجز اتلغى وما قلتش إنك لسه عايز الخامات.',
    en: 'Order {id} has been cancelled: its booking fell through, and you did not ask to keep it.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'خامات طلبك رقم {id} اتلغت مع الحجز.',
      en: 'Order {id} has been cancelled with its booking.',
      isTurningPoint: true,
      isOnlyWithoutEmail: true,
    },
  },
  paymentDeclined: {
    ar: 'الدفع اترفض في طلبك رقم {id}. جرّب تاني أو بطريقة غيرها.',
    en: 'The payment for order {id} was declined. Try again, or pay another way.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'الدفع اترفض في طلبك رقم {id}. جرّب تاني.',
      en: 'The payment for order {id} was declined. Try again.',
      isOnlyWithoutEmail: true,
      endedBy: ['orderPaid', 'orderExpired'],
    },
  },
  paymentUnused: {
    ar: 'وصلنا {price} ما ينفعش يتحسبوا لطلبك رقم {id}، وهنرجّعهم لك.',
    en: 'We received {price} that cannot pay for order {id}, and will refund it.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'وصلنا {price} ما اتحسبوش لطلبك رقم {id}، وهنرجّعهم.',
      en: 'We received {price} that cannot pay for order {id}, and will refund it.',
      isOnlyWithoutEmail: true,
    },
  },
  receiptRefused: {
    ar: 'إيصال طلبك رقم {id} ما اتقبلش: {reason}',
    en: 'The receipt for order {id} was not accepted: {reason}',
    channels: ['push', 'mail'],
    phone: {
      ar: 'إيصال طلبك رقم {id} ما اتقبلش.',
      en: 'The receipt for order {id} was not accepted.',
      endedBy: ['orderPaid', 'orderExpired'],
    },
  },
  returnAccepted: {
    ar: 'قبلنا الإرجاع في طلبك رقم {id}، وهنرجّع لك {price}. {reason}',
    en: 'Your return from order {id} is accepted, and {price} will be refunded. {reason}',
    channels: ['push'],
  },
  returnAcceptedWithoutRefund: {
    ar: 'قبلنا الإرجاع في طلبك رقم {id}. مفيش فلوس هترجع، لأنك ما دفعتش فيه حاجة. {reason}',
    en: 'Your return from order {id} is accepted. You paid nothing for it, so there is no refund. {reason}',
    channels: ['push'],
  },
  returnRefused: {
    ar: 'الإرجاع في طلبك رقم {id} ما اتقبلش: {reason}',
    en: 'Your return from order {id} was not accepted: {reason}',
    channels: ['push'],
  },
  refundMade: {
    ar: 'رجّعنا لك {price} من طلبك رقم {id}.',
    en: 'We have refunded {price} of order {id}.',
    channels: ['push'],
  },
  cartProductDeleted: {
    ar: '«{product}» ما بقاش موجود في المتجر، فاتشال من سلتك.',
    en: '"{product}" is no longer in the shop, so it has left your cart.',
    channels: [],
  },

  // To the worker whose job needs the order.
  materialsBroughtBack: {
    ar: 'خامات الطلب رقم {id} ما اتسلّمتش ورجعت المحل. كلّم العميل قبل ما تروح.',
    en: 'The materials for request {id} were not delivered, and are back in the shop. Talk to the customer before you go.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'خامات الطلب رقم {id} لسه ما وصلتش. كلّم العميل.',
      en: 'The materials for request {id} have not arrived. Talk to the customer.',
    },
  },
  materialsLost: {
    ar: 'خامات الطلب رقم {id} مش هتوصل من المتجر. كلّم العميل قبل ما تروح.',
    en: 'The materials for request {id} will not come from the shop. Talk to the customer before you go.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'خامات الطلب رقم {id} مش هتوصل. كلّم العميل.',
      en: 'The materials for request {id} will not come. Talk to the customer.',
    },
  },

  // To admins.
  orderToShip: {
    ar: 'طلب الشراء رقم {id} بقيمة {price} في انتظار الشحن.{delivery}{note}',
    en: 'Order {id}, of {price}, is waiting to ship.{delivery}{note}',
    channels: ['push', 'mail'],
  },
  orderToPack: {
    ar: 'طلب الشراء رقم {id} بقيمة {price} سيستلمه المشتري من المحل، وينتظر التجهيز.{note}',
    en: 'Order {id}, of {price}, is waiting to be packed. Its buyer will collect it.{note}',
    channels: ['push', 'mail'],
  },
  orderHeld: {
    ar: 'لا تشحن الطلب رقم {id} الآن: أُلغي الحجز، وننتظر قرار المشتري.',
    en: 'Do not ship order {id} yet: its booking fell through, and the buyer is deciding.',
    channels: ['push'],
  },
  orderAddressChanged: {
    ar: 'تغيّرت بيانات التوصيل للطلب رقم {id}. راجعها قبل الشحن.',
    en: 'The delivery details of order {id} have changed. Check them before you ship.',
    channels: ['push'],
  },
  orderWithdrawn: {
    ar: 'ألغى المشتري طلب الشراء رقم {id}.',
    en: 'The buyer has cancelled order {id}.',
    channels: [],
  },
  receiptWaiting: {
    ar: 'إيصال تحويل {price} للطلب رقم {id} في انتظار التأكيد.',
    en: 'A receipt for {price}, on order {id}, is waiting for you.',
    channels: ['push', 'mail'],
  },
  returnWaiting: {
    ar: 'طلب إرجاع على الطلب رقم {id} في انتظار قرارك.',
    en: 'A return from order {id} is waiting for you.',
    channels: ['push', 'mail'],
  },
  refundWaiting: {
    ar: 'مبلغ {price} مستحق الرد على الطلب رقم {id}.',
    en: 'A refund of {price} is due on order {id}.',
    channels: ['push', 'mail'],
  },
} satisfies Notices;
