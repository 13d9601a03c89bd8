import type { Notices } from '../../notifications/notice.ts';

export const extraNotices = {
  extraAsked: {
    ar: '{name} بيطلب {price} زيادة. مش هتتحسب من غير موافقتك.',
    en: '{name} asks for {price} more. It counts only if you approve.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'الصنايعي بيطلب {price} زيادة. توافق؟',
      en: 'The worker asks for {price} more. Do you approve?',
      endedBy: ['extraWithdrawn', 'completed'],
    },
  },
  extraMaterialsAsked: {
    ar: '{name} محتاج خامات زيادة. راجعها ووافق.',
    en: '{name} needs more materials. Look them over.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'الصنايعي محتاج خامات زيادة. راجعها.',
      en: 'The worker needs more materials. Look them over.',
      endedBy: ['extraWithdrawn', 'completed'],
    },
  },
  extraDaysAsked: {
    ar: '{name} محتاج أيام شغل زيادة. راجعها ووافق.',
    en: '{name} needs more working days. Look it over.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'الصنايعي محتاج أيام شغل زيادة. توافق؟',
      en: 'The worker needs more working days. Do you approve?',
      endedBy: ['extraWithdrawn', 'completed'],
    },
  },
  extraApproved: {
    ar: 'الإضافة اتقبلت. المصنعية بقت {price}.{credit}',
    en: 'The extra is approved. The labour is now {price}.{credit}',
    channels: ['push'],
  },
  extraDeclined: {
    ar: 'الإضافة ما اتقبلتش. المصنعية زي ما هي: {price}.{credit}',
    en: 'The extra was declined. The labour stays at {price}.{credit}',
    channels: ['push'],
  },
  extraWithdrawn: {
    ar: '{name} سحب الإضافة.',
    en: '{name} has taken back the extra.',
    channels: [],
  },
} satisfies Notices;
