// A project while it is open. Its stages have their notices with the job.
import type { Notices } from '../../notifications/notice.ts';

export const projectNotices = {
  projectMatches: {
    ar: 'مشروع {service} جديد في {area}. اعرض معاينة أو ابعت مقايسة.',
    en: 'New project in {area}: {service}. Offer to inspect it, or send a quote.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'مشروع {service} جديد{inDistrict}. اعرض معاينة.',
      en: 'New project{inDistrict}: {service}. Offer to inspect it.',
    },
  },
  projectDirect: {
    ar: '{name} طالبك بالاسم لمشروع في {area}. اعرض معاينة أو ابعت مقايسة.',
    en: '{name} asks for you, for a project in {area}. Offer to inspect it, or send a quote.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'عميل طالبك لمشروع{inDistrict}. اعرض معاينة.',
      en: 'A customer asks for you, for a project{inDistrict}. Offer to inspect it.',
    },
  },
  projectExpired: {
    ar: 'مدة مشروعك «{job}» خلصت. انشره تاني بضغطة.',
    en: '"{job}" is no longer open. Post it again in one tap.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'مدة مشروعك خلصت. انشره تاني بضغطة.',
      en: 'Your project is no longer open. Post it again in one tap.',
      isTurningPoint: true,
      isOnlyWithoutEmail: true,
    },
  },

  inspectionOffered: {
    ar: '{name} يقدر يعاين مشروعك {when} بـ {price}.',
    en: '{name} can inspect your project on {when}, for {price}.',
    channels: ['push', 'mail'],
    phone: { ar: 'عرض معاينة لمشروعك بـ {price}.', en: 'An offer to inspect your project, for {price}.' },
  },
  inspectionBooked: {
    ar: 'معاينتك اتحجزت بـ {price}، وميعادها {when}. ابعت المقايسة بعدها.',
    en: 'Your inspection is booked at {price}, on {when}. Send your quote after it.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'معاينتك اتحجزت بـ {price}. ميعادك {when}.',
      en: 'Your inspection is booked at {price}, on {when}.',
      isTurningPoint: true,
      endedBy: ['dateMoved'],
    },
  },
  inspectionFellThrough: {
    ar: '{name} مش هييجي يعاين، وتقدر تحجز معاينة غيرها. {reason}',
    en: '{name} is not coming to inspect. You can book another inspection. {reason}',
    channels: ['push', 'mail'],
    phone: {
      ar: 'الصنايعي مش هييجي يعاين. احجز غيره.',
      en: 'The worker is not coming to inspect. Book another.',
      isTurningPoint: true,
    },
  },
  quoteMade: {
    ar: 'مقايسة جديدة من {name} بـ {price}.',
    en: 'New quote from {name}: {price}.',
    channels: ['push', 'mail'],
    phone: { ar: 'مقايسة جديدة لمشروعك بـ {price}.', en: 'New quote for your project: {price}.' },
  },
} satisfies Notices;
