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
  stageAcceptedByPhone: {
    ar: 'سجّلنا بالتليفون إنك استلمت مرحلة من مشروع {service}.',
    en: 'We recorded by phone that you accept a stage of your project: {service}.',
    channels,
  },
  stageMissingByPhone: {
    ar: 'بلّغنا الصنايعي بالناقص في المرحلة، زي ما قلت بالتليفون.',
    en: 'We told the worker what the stage lacks, as you said by phone.',
    channels,
  },
  stopAskedByPhone: {
    ar: 'طلبنا من الصنايعي يوقف المشروع، زي ما طلبت بالتليفون.',
    en: 'We asked the worker to stop the project, as you asked by phone.',
    channels,
  },
  stoppedByPhone: {
    ar: 'سجّلنا موافقتك بالتليفون على وقف المشروع.',
    en: 'We recorded your yes by phone to stopping the project.',
    channels,
  },
  goesOnByPhone: {
    ar: 'سجّلنا بالتليفون إنك عايز المشروع يكمّل.',
    en: 'We recorded by phone that you want the project to go on.',
    channels,
  },
  cancelledByPhone: {
    ar: 'لغينا طلبك، زي ما طلبت بالتليفون: {service}، {when}.',
    en: 'We cancelled your request, as you asked by phone: {service}, on {when}.',
    channels,
  },
  caseOpenedByPhone: {
    ar: 'طلبت الإلغاء بالتليفون بعد ما الصنايعي سلّم شغل. فريقنا هيراجع الموضوع.',
    en: 'You asked by phone to cancel a job on which the worker has reported work done. Our team will review it.',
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
