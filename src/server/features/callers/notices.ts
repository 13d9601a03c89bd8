// Each of these also goes to the caller's number, so its gaps are only those that a `PhoneLine` may have.
import type { Notice, Notices } from '../notifications/notice.ts';

const channels: Notice['channels'] = ['push', 'mail'];

export const callerNotices = {
  postedByPhone: {
    ar: 'سجّلنا طلبك بالتليفون: {service}، {when}، في حدود {price}.',
    en: 'We took your request by phone: {service}, on {when}, for about {price}.',
    channels,
  },
  urgentByPhone: {
    ar: 'سجّلنا طلبك المستعجل بالتليفون: {service}، بـ {price}. بندوّر لك على صنايعي.',
    en: 'We took your urgent call by phone: {service}, at {price}. We are looking for a worker.',
    channels,
  },
  bookedByPhone: {
    ar: 'حجزنا لك بالتليفون: {service}، {when}، بـ {price}.',
    en: 'We booked for you by phone: {service}, on {when}, at {price}.',
    channels,
  },
  priceAskedByPhone: {
    ar: 'عرضنا سعرك على الصنايعي، زي ما طلبت بالتليفون: {price}. مستنيين ردّه.',
    en: 'We put your price of {price} to the worker, as you asked by phone. We are waiting for the answer.',
    channels,
  },
  extraApprovedByPhone: {
    ar: 'سجّلنا موافقتك بالتليفون على الزيادة. حساب الصنايعي بقى {price}.',
    en: 'We recorded your yes by phone to the extra. You now pay the worker {price}.',
    channels,
  },
  extraDeclinedByPhone: {
    ar: 'سجّلنا رفضك بالتليفون للزيادة. حساب الصنايعي زي ما هو: {price}.',
    en: 'We recorded your no by phone to the extra. You still pay the worker {price}.',
    channels,
  },
  dateMovedByPhone: {
    ar: 'سجّلنا موافقتك بالتليفون على الميعاد الجديد: {when}.',
    en: 'We recorded your yes by phone to the new time: {when}.',
    channels,
  },
  dateKeptByPhone: {
    ar: 'ميعادك زي ما هو، زي ما طلبت بالتليفون: {when}.',
    en: 'Your time stays, as you asked by phone: {when}.',
    channels,
  },
  completedByPhone: {
    ar: 'سجّلنا بالتليفون إن الشغل خلص: {service}، بـ {price}.',
    en: 'We recorded by phone that your job is done: {service}, at {price}.',
    channels,
  },
  cancelledByPhone: {
    ar: 'لغينا طلبك، زي ما طلبت بالتليفون: {service}، {when}.',
    en: 'We cancelled your request, as you asked by phone: {service}, on {when}.',
    channels,
  },
  caseOpenedByPhone: {
    ar: 'طلبت الإلغاء بالتليفون بعد ما الصنايعي قال إنه خلّص. فريقنا هيراجع الموضوع.',
    en: 'You asked by phone to cancel a job that the worker has reported finished. Our team will review it.',
    channels,
  },
  visitToldByPhone: {
    ar: 'حجزك: {service}، {when}، بـ {price}.',
    en: 'Your booking: {service}, on {when}, at {price}.',
    channels: [],
  },
  orderPlacedByPhone: {
    ar: 'سجّلنا بالتليفون طلبك رقم {id} من المتجر، بـ {price}.',
    en: 'We took your shop order {id} by phone, at {price}.',
    channels,
  },
  orderCancelledByPhone: {
    ar: 'لغينا طلبك رقم {id} من المتجر، زي ما طلبت بالتليفون.',
    en: 'We cancelled your shop order {id}, as you asked by phone.',
    channels,
  },
  orderKeptByPhone: {
    ar: 'طلبك رقم {id} من المتجر ماشي زي ما هو، زي ما طلبت بالتليفون.',
    en: 'Your shop order {id} goes ahead, as you asked by phone.',
    channels,
  },
} satisfies Notices;
