import { CAIRO } from '../../../contract/cairo-time.ts';
import { type Bilingual, type Lang, locales } from '../../../contract/lang.ts';
import { formatPounds, toPounds } from '../../../contract/money.ts';

export interface NoticeDetails {
  id?: number;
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
  requestEdited: { ar: 'طلب رقم {id} اتعدّل. بص عليه تاني.', en: 'Request {id} was edited. Take another look.' },
  directDeclined: {
    ar: '{name} اعتذر عن طلبك رقم {id}. افتحه لكل الصنايعية.',
    en: '{name} cannot take request {id}. Open it to all workers.',
  },
  requestCancelled: { ar: 'طلب رقم {id} اتلغى: {reason}', en: 'Request {id} was cancelled: {reason}' },
  requestClosed: { ar: 'طلب رقم {id} اتلغى.', en: 'Request {id} was cancelled.' },
  requestExpired: {
    ar: 'ميعاد طلبك رقم {id} فات. انشره تاني بضغطة.',
    en: 'The date of request {id} has passed. Post it again in one tap.',
  },
  offerExpired: {
    ar: 'ميعاد طلب رقم {id} فات، وعرضك اتقفل.',
    en: 'The date of request {id} has passed, and your offer is closed.',
  },

  offerMade: { ar: 'عرض جديد من {name} بـ {price}.', en: 'New offer from {name}: {price}.' },
  offerChanged: { ar: '{name} حدّث عرضه: {price}.', en: '{name} updated his offer: {price}.' },
  offerWithdrawn: { ar: '{name} سحب عرضه على طلبك رقم {id}.', en: '{name} withdrew his offer on request {id}.' },
  offerRejected: {
    ar: 'عرضك على طلب رقم {id} ما اتقبلش المرة دي.',
    en: 'Your offer on request {id} was not taken this time.',
  },
  offerSetAside: { ar: 'طلب رقم {id} اتحجز لصنايعي تاني.', en: 'Request {id} went to another worker.' },
  offerRevived: {
    ar: 'طلب رقم {id} اتفتح تاني، وعرضك رجع قدّام العميل.',
    en: 'Request {id} is open again, and your offer is back.',
  },
  offerNeedsRenewal: {
    ar: 'لسه عايز طلب رقم {id}؟ راجعه وجدّد عرضك.',
    en: 'Still want request {id}? Look it over and renew your offer.',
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
    ar: 'مهلة الرد على السعر خلصت، وطلب رقم {id} اتفتح تاني.',
    en: 'The time to answer the price ran out, and request {id} is open again.',
  },
  takenBack: { ar: 'السعر الأقل على طلب رقم {id} اتسحب.', en: 'The lower price on request {id} was taken back.' },
  gaveUp: {
    ar: '{name} اعتذر عن الشغلانة، وطلبك اتفتح تاني: {reason}',
    en: '{name} gave up the job, and your request is open again: {reason}',
  },
  clash: {
    ar: 'تنبيه: الصنايعي عنده شغلانة تانية في حدود ساعتين من ميعاد طلب رقم {id}.',
    en: 'Note: the worker has another job within two hours of request {id}.',
  },

  dateProposed: {
    ar: 'ميعاد جديد مقترح من {name}: {when}. يناسبك؟',
    en: '{name} suggests a new time: {when}. Does it suit you?',
  },
  dateMoved: { ar: 'ميعاد طلب رقم {id} بقى {when}.', en: 'Request {id} is now on {when}.' },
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
  completed: { ar: 'طلب رقم {id} اكتمل بـ {price}.', en: 'Request {id} is completed, at {price}.' },
  rated: { ar: 'تقييم جديد من {name}: {rating} من 5.', en: '{name} rated you {rating} out of 5.' },

  caseOpened: {
    ar: 'اتفتحت شكوى على طلب رقم {id}، والإدارة هتراجعها.',
    en: 'A case was opened on request {id}. Our team will review it.',
  },
  caseWaiting: {
    ar: 'شكوى جديدة على الطلب رقم {id} في انتظار قرارك.',
    en: 'A new case on request {id} is waiting for you.',
  },
  caseClosed: { ar: 'شكوى طلب رقم {id} اتقفلت: {reason}', en: 'The case on request {id} is closed: {reason}' },
} satisfies Record<string, Bilingual>;

export type NoticeKind = keyof typeof texts;

export function describeNotice(kind: NoticeKind, details: NoticeDetails, lang: Lang): string {
  const { service, price, when } = details;
  const values: Record<string, string | number | undefined> = {
    ...details,
    service: service?.[lang],
    price: price && `${formatPounds(toPounds(price))} ${lang === 'ar' ? 'جنيه' : 'EGP'}`,
    when: when && describeWhen(new Date(when), lang),
  };
  return texts[kind][lang].replace(/\{(\w+)\}/g, (_, name: string) => String(values[name] ?? '')).trim();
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
