import type { Notices } from '../notifications/notice.ts';

export const workerNotices = {
  idSubmitted: {
    ar: 'بطاقة {name} في انتظار المراجعة.',
    en: "{name}'s ID is waiting for review.",
    channels: ['push', 'mail'],
  },
  idApproved: {
    ar: 'مبروك، حسابك اتوثّق. تقدر تستقبل طلبات دلوقتي.',
    en: 'Your account is verified. You can now take requests.',
    channels: ['push', 'mail'],
    phone: { ar: 'حسابك اتوثّق. تقدر تستقبل طلبات.', en: 'Your account is verified. You can now take requests.' },
  },
  idRejected: {
    ar: 'محتاجين صورة تانية لبطاقتك: {reason}',
    en: 'We need another picture of your ID: {reason}',
    channels: ['push', 'mail'],
    phone: { ar: 'محتاجين صورة تانية لبطاقتك.', en: 'We need another picture of your ID.' },
  },
  faceSubmitted: {
    ar: 'صورة {name} الشخصية في انتظار المقارنة بالبطاقة.',
    en: "{name}'s face photo is waiting to be compared with the ID.",
    channels: ['push'],
  },
  faceApproved: {
    ar: 'صورتك الجديدة اتراجعت، وبقت ظاهرة للعملاء.',
    en: 'Your new photo has been checked, and customers now see it.',
    channels: ['push'],
  },
  faceRejected: {
    ar: 'محتاجين صورة تانية لوشّك: {reason}',
    en: 'We need another photo of your face: {reason}',
    channels: ['push', 'mail'],
    phone: { ar: 'محتاجين صورة تانية لوشّك.', en: 'We need another photo of your face.' },
  },
  availabilityLapsed: {
    ar: '«فاضي دلوقتي» اتقفل، والمستعجل مش هيوصلك. لو لسه فاضي، شغّله تاني.',
    en: '"Available now" has switched off, so you get no urgent calls. Turn it on again if you are still free.',
    channels: ['push'],
  },
} satisfies Notices;
