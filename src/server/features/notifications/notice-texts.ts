import { CAIRO } from '../../../contract/rules/cairo-time.ts';
import { type Bilingual, fill, type Lang, locales } from '../../../contract/rules/lang.ts';
import { formatPounds, toPounds } from '../../../contract/rules/money.ts';

export interface NoticeDetails {
  id?: number;
  /** The start of a request's description. */
  job?: string;
  name?: string;
  service?: Bilingual;
  area?: string;
  /** In piastres. */
  price?: number;
  /** An ISO instant. */
  when?: string;
  reason?: string;
  rating?: number;
}

/** Kinds are stored, so one that has been released is never removed or renamed. */
const texts = {
  idSubmitted: { ar: 'بطاقة {name} في انتظار المراجعة.', en: "{name}'s ID is waiting for review." },
  idApproved: {
    ar: 'مبروك، حسابك اتوثّق. تقدر تستقبل طلبات دلوقتي.',
    en: 'Your account is verified. You can now take requests.',
  },
  idRejected: { ar: 'محتاجين صورة تانية لبطاقتك: {reason}', en: 'We need another picture of your ID: {reason}' },

  requestMatches: { ar: 'طلب {service} جديد في {area} بـ {price}.', en: 'New request in {area}: {service}, {price}.' },
  requestDirect: {
    ar: 'طلب مخصوص ليك من {name} في {area} بـ {price}.',
    en: '{name} asks for you in {area}, at {price}.',
  },
  requestEdited: { ar: 'طلب «{job}» اتعدّل. بص عليه تاني.', en: '"{job}" was edited. Take another look.' },
  directDeclined: {
    ar: '{name} اعتذر عن طلبك «{job}». افتحه لكل الصنايعية.',
    en: '{name} cannot take "{job}". Open it to all workers.',
  },
  requestCancelled: { ar: 'طلب «{job}» اتلغى: {reason}', en: '"{job}" was cancelled: {reason}' },
  requestClosed: { ar: 'طلب «{job}» اتلغى.', en: '"{job}" was cancelled.' },
  requestExpired: {
    ar: 'ميعاد طلبك «{job}» فات. انشره تاني بضغطة.',
    en: 'The date of "{job}" has passed. Post it again in one tap.',
  },
  offerExpired: {
    ar: 'ميعاد طلب «{job}» فات، وعرضك اتقفل.',
    en: 'The date of "{job}" has passed, and your offer is closed.',
  },

  offerMade: { ar: 'عرض جديد من {name} بـ {price}.', en: 'New offer from {name}: {price}.' },
  offerChanged: { ar: '{name} حدّث عرضه: {price}.', en: '{name} updated his offer: {price}.' },
  offerWithdrawn: { ar: '{name} سحب عرضه على طلبك «{job}».', en: '{name} withdrew his offer on "{job}".' },
  offerRejected: {
    ar: 'عرضك على طلب «{job}» ما اتقبلش المرة دي.',
    en: 'Your offer on "{job}" was not taken this time.',
  },
  offerSetAside: { ar: 'طلب «{job}» اتحجز لصنايعي تاني.', en: '"{job}" went to another worker.' },
  offerRevived: {
    ar: 'طلب «{job}» اتفتح تاني، وعرضك رجع قدّام العميل.',
    en: '"{job}" is open again, and your offer is back.',
  },
  offerNeedsRenewal: {
    ar: 'لسه عايز طلب «{job}»؟ راجعه وجدّد عرضك.',
    en: 'Still want "{job}"? Look it over and renew your offer.',
  },

  offerAccepted: {
    ar: 'عرضك اتقبل بـ {price}. ميعادك {when}.',
    en: 'Your offer was accepted at {price}. The job is on {when}.',
  },
  lowerPriceAsked: {
    ar: 'سعر أقل من {name}: {price}. توافق؟',
    en: '{name} asks for a lower price: {price}. Do you agree?',
  },
  bookingConfirmed: {
    ar: '{name} وافق على {price}. ميعادك {when}.',
    en: '{name} agreed to {price}. The job is on {when}.',
  },
  priceDeclined: {
    ar: '{name} ما وافقش على السعر، وطلبك اتفتح تاني.',
    en: '{name} did not agree to the price, and your request is open again.',
  },
  priceLapsed: {
    ar: 'مهلة الرد على السعر خلصت، وطلب «{job}» اتفتح تاني.',
    en: 'The time to answer the price ran out, and "{job}" is open again.',
  },
  takenBack: { ar: 'السعر الأقل على طلب «{job}» اتسحب.', en: 'The lower price on "{job}" was taken back.' },
  gaveUp: {
    ar: '{name} اعتذر عن الشغلانة، وطلبك اتفتح تاني: {reason}',
    en: '{name} gave up the job, and your request is open again: {reason}',
  },
  clash: {
    ar: 'تنبيه: الصنايعي عنده شغلانة تانية في حدود ساعتين من ميعاد طلب «{job}».',
    en: 'Note: the worker has another job within two hours of "{job}".',
  },

  dateProposed: {
    ar: 'ميعاد جديد مقترح من {name}: {when}. يناسبك؟',
    en: '{name} suggests a new time: {when}. Does it suit you?',
  },
  dateMoved: { ar: 'ميعاد طلب «{job}» بقى {when}.', en: '"{job}" is now on {when}.' },
  dateKept: {
    ar: 'الميعاد المقترح ما اتقبلش. الميعاد زي ما هو: {when}.',
    en: 'The new time was not agreed. The job stays on {when}.',
  },

  onTheWay: { ar: '{name} في الطريق ليك.', en: '{name} is on the way.' },
  arrived: { ar: '{name} وصل.', en: '{name} has arrived.' },
  finished: {
    ar: '{name} بيقول إن الشغل خلص. جرّبه وبعدين أكّد.',
    en: '{name} says that the work is finished. Try it, then confirm.',
  },
  notFinished: {
    ar: 'رد {name}: الشغل لسه ما خلصش. {reason}',
    en: '{name} says that the work is not finished. {reason}',
  },
  completed: { ar: 'طلب «{job}» اكتمل بـ {price}.', en: '"{job}" is completed, at {price}.' },
  rated: { ar: 'تقييم جديد من {name}: {rating} من 5.', en: '{name} rated you {rating} out of 5.' },

  extraAsked: {
    ar: '{name} بيطلب {price} زيادة. مش هتتحسب من غير موافقتك.',
    en: '{name} asks for {price} more. It counts only if you approve.',
  },
  extraMaterialsAsked: {
    ar: '{name} محتاج خامات زيادة. راجعها ووافق.',
    en: '{name} needs more materials. Look them over.',
  },
  extraApproved: {
    ar: 'الإضافة اتقبلت. المصنعية بقت {price}.',
    en: 'The extra is approved. The labour is now {price}.',
  },
  extraDeclined: {
    ar: 'الإضافة ما اتقبلتش. المصنعية زي ما هي: {price}.',
    en: 'The extra was declined. The labour stays at {price}.',
  },
  extraWithdrawn: { ar: '{name} سحب الإضافة.', en: '{name} has taken back the extra.' },
  moneyRecorded: {
    ar: 'دفعة {price} اتسجّلت من {name}. مظبوطة؟',
    en: '{name} recorded a payment of {price}. Is that right?',
  },
  moneyConfirmed: { ar: 'دفعة {price} اتأكدت من {name}.', en: '{name} confirmed the payment of {price}.' },
  moneyDisputed: { ar: 'رد {name}: دفعة {price} مش مظبوطة.', en: '{name} disputes the payment of {price}.' },
  moneyWithdrawn: { ar: 'تسجيل دفعة {price} اتسحب.', en: 'The record of a payment of {price} was taken back.' },
  warrantyClaimed: {
    ar: 'طلب ضمان من {name} على «{job}». اتواصلوا علشان تتصلّح.',
    en: '{name} claims the warranty on "{job}". Get in touch to put it right.',
  },

  caseOpened: {
    ar: 'اتفتحت شكوى على طلب «{job}»، والإدارة هتراجعها.',
    en: 'A case was opened on "{job}". Our team will review it.',
  },
  caseWaiting: {
    ar: 'شكوى جديدة على الطلب رقم {id} في انتظار قرارك.',
    en: 'A new case on request {id} is waiting for you.',
  },
  caseClosed: { ar: 'شكوى طلب «{job}» اتقفلت: {reason}', en: 'The case on "{job}" is closed: {reason}' },

  chatReported: { ar: 'بلاغ جديد عن محادثة في انتظار المراجعة.', en: 'A reported chat is waiting for you.' },
  chatReportClosed: { ar: 'راجعنا بلاغك عن {name}: {reason}', en: 'We have reviewed your report of {name}: {reason}' },

  orderPaid: {
    ar: 'وصلنا {price} لطلبك رقم {id}، وبنجهّزه.',
    en: 'We have received {price} for order {id}, and are packing it.',
  },
  orderShipped: { ar: 'طلبك رقم {id} في الطريق ليك. {reason}', en: 'Order {id} is on its way to you. {reason}' },
  orderDelivered: { ar: 'طلبك رقم {id} اتسلّم.', en: 'Order {id} has been delivered.' },
  orderUndelivered: { ar: 'معرفناش نسلّم طلبك رقم {id}: {reason}', en: 'We could not deliver order {id}: {reason}' },
  orderCancelled: { ar: 'طلبك رقم {id} اتلغى. {reason}', en: 'Order {id} has been cancelled. {reason}' },
  orderExpired: {
    ar: 'مهلة دفع طلبك رقم {id} خلصت. تقدر تطلبه تاني.',
    en: 'The time to pay for order {id} has run out. You can order it again.',
  },
  orderStranded: {
    ar: 'الحجز اتلغى. لسه عايز خامات طلبك رقم {id}؟',
    en: 'The booking has fallen through. Do you still want the materials of order {id}?',
  },
  orderUnclaimed: {
    ar: 'طلبك رقم {id} اتلغى، لأن الحجز اتلغى وما قلتش إنك لسه عايز الخامات.',
    en: 'Order {id} has been cancelled: its booking fell through, and you did not ask to keep it.',
  },
  materialsLost: {
    ar: 'خامات الطلب رقم {id} مش هتوصل من المتجر. كلّم العميل قبل ما تروح.',
    en: 'The materials for request {id} will not come from the shop. Talk to the customer before you go.',
  },
  paymentDeclined: {
    ar: 'الكارت اترفض في طلبك رقم {id}. جرّب تاني أو بكارت غيره.',
    en: 'The card was declined for order {id}. Try again, or with another card.',
  },
  paymentUnused: {
    ar: 'وصلنا {price} ما ينفعش يتحسبوا لطلبك رقم {id}، وهنرجّعهم لك.',
    en: 'We received {price} that cannot pay for order {id}, and will refund it.',
  },
  receiptRefused: {
    ar: 'إيصال طلبك رقم {id} ما اتقبلش: {reason}',
    en: 'The receipt for order {id} was not accepted: {reason}',
  },
  returnAccepted: {
    ar: 'قبلنا الإرجاع في طلبك رقم {id}، وهنرجّع لك {price}. {reason}',
    en: 'Your return from order {id} is accepted, and {price} will be refunded. {reason}',
  },
  returnRefused: {
    ar: 'الإرجاع في طلبك رقم {id} ما اتقبلش: {reason}',
    en: 'Your return from order {id} was not accepted: {reason}',
  },
  refundMade: { ar: 'رجّعنا لك {price} من طلبك رقم {id}.', en: 'We have refunded {price} of order {id}.' },

  orderToShip: {
    ar: 'طلب الشراء رقم {id} بقيمة {price} في انتظار الشحن.',
    en: 'Order {id}, of {price}, is waiting to ship.',
  },
  orderHeld: {
    ar: 'لا تشحن الطلب رقم {id} الآن: أُلغي الحجز، وننتظر قرار المشتري.',
    en: 'Do not ship order {id} yet: its booking fell through, and the buyer is deciding.',
  },
  orderWithdrawn: { ar: 'ألغى المشتري طلب الشراء رقم {id}.', en: 'The buyer has cancelled order {id}.' },
  receiptWaiting: {
    ar: 'إيصال تحويل {price} للطلب رقم {id} في انتظار التأكيد.',
    en: 'A receipt for {price}, on order {id}, is waiting for you.',
  },
  returnWaiting: {
    ar: 'طلب إرجاع على الطلب رقم {id} في انتظار قرارك.',
    en: 'A return from order {id} is waiting for you.',
  },
  refundWaiting: { ar: 'مبلغ {price} مستحق الرد على الطلب رقم {id}.', en: 'A refund of {price} is due on order {id}.' },

  workerRemoved: {
    ar: 'حساب {name} اتوقف، فطلبك «{job}» اتفتح تاني. اختار صنايعي غيره.',
    en: '{name}\'s account is closed, so "{job}" is open again. Choose another worker.',
  },
  requestRemoved: { ar: 'الإدارة لغت طلب «{job}»: {reason}', en: 'Our staff cancelled "{job}": {reason}' },
  settlementRecorded: {
    ar: 'سجّلنا إنك دفعت {price} من العمولة.',
    en: 'We recorded your payment of {price} of commission.',
  },
  settlementVoided: {
    ar: 'دفعة العمولة بـ {price} اتلغت من كشف حسابك: {reason}',
    en: 'A commission payment of {price} was taken off your statement: {reason}',
  },
  ratingRemoved: { ar: 'الإدارة شالت تقييمك: {reason}', en: 'Our staff removed your rating: {reason}' },
  promotionRemoved: { ar: 'الإدارة شالت عرضك الخاص: {reason}', en: 'Our staff removed your promotion: {reason}' },
  flagUpheld: { ar: 'شلنا اللي بلّغت عنه: {reason}', en: 'We removed what you reported: {reason}' },
  flagDismissed: {
    ar: 'راجعنا بلاغك، والمحتوى هيفضل: {reason}',
    en: 'We looked at your report, and it stays: {reason}',
  },
  flagWaiting: {
    ar: 'بلاغ عن تقييم أو عرض خاص في انتظار المراجعة.',
    en: 'A reported rating or promotion is waiting for you.',
  },
  contactWaiting: { ar: 'رسالة جديدة من صفحة «اتصل بنا».', en: 'A new message has come from the contact page.' },
} satisfies Record<string, Bilingual>;

export type NoticeKind = keyof typeof texts;

export function describeNotice(kind: NoticeKind, details: NoticeDetails, lang: Lang): string {
  const { service, price, when } = details;
  const values = {
    ...details,
    // A request that was spoken has no words to go by.
    job: isolated(details.job) || service?.[lang],
    name: isolated(details.name),
    area: isolated(details.area),
    reason: isolated(details.reason),
    service: service?.[lang],
    price: price && `${formatPounds(toPounds(price))} ${lang === 'ar' ? 'جنيه' : 'EGP'}`,
    when: when && describeWhen(new Date(when), lang),
  };
  return fill(texts[kind][lang], values).trim();
}

function describeWhen(instant: Date, lang: Lang): string {
  return instant.toLocaleString(locales[lang], {
    timeZone: CAIRO,
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    hour: 'numeric',
    minute: '2-digit',
    hourCycle: 'h12',
  });
}

/** Keeps what people typed from turning the sentence around it, when the two run in opposite directions. */
function isolated(typed: string | undefined): string | undefined {
  return typed && `\u2068${typed}\u2069`;
}

/** For a lock screen, which is no place for why an ID was refused, or for what another person typed as a reason. */
export function headlineOf(kind: NoticeKind, details: NoticeDetails, lang: Lang): string {
  return describeNotice(kind, { ...details, reason: undefined }, lang).replace(/:$/, '.');
}
