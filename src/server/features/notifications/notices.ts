import type { Notice, Notices } from './notice.ts';

/** None of these goes by mail, since mail is what failed. */
export const mailFailureNotices = {
  invitationUnsent: {
    ar: 'لم تُرسَل الدعوة إلى {name}. افتح الحساب لتعرف السبب وتعيد إرسالها.',
    en: 'The invitation to {name} was not sent. Open the account to see why, and to send it again.',
    channels: ['push'],
  },
  accountMailUnsent: {
    ar: 'لم تُرسَل إلى {name} الرسالة التي تخبره بحالة حسابه. افتح الحساب لتعرف السبب وتعيد إرسالها.',
    en: 'The message that tells {name} about their account was not sent. Open the account to see why, and to send it again.',
    channels: ['push'],
  },
  mailFailing: {
    ar: 'خادم البريد لا يقبل بعض رسائل الموقع، وقد لا تصل الأكواد. أرسل رسالة تجريبية لتعرف السبب.',
    en: "The mail server is not taking some of the site's mail, so codes may not arrive. Send a test mail to see why.",
    channels: ['push'],
  },
} satisfies Notices;

/** For admins. `{name}` is the provider's. */
export const phoneAlerts = {
  providerRefusing: {
    ar: 'يرفض {name} رسائل الموقع، وقد لا تصل الأكواد. راجع إعداداته وقوالبه، وأرسل رسالة تجريبية.',
    en: "{name} is refusing the site's messages, so codes may not arrive. Check its settings and templates, and send a test.",
    channels: ['push', 'mail'],
  },
  providerOutOfCredit: {
    ar: 'نفد الرصيد أو تعذّر الدفع عند {name}، فلا تخرج منه رسائل.',
    en: '{name} has no credit or no way to charge you, so it sends nothing.',
    channels: ['push', 'mail'],
  },
  providerUnavailable: {
    ar: 'لم يستجب {name} لبعض رسائل الموقع. أرسل رسالة تجريبية لتعرف حالته الآن.',
    en: "{name} did not respond to some of the site's messages. Send a test to see how it is now.",
    channels: ['push', 'mail'],
  },
  dailyCapNear: {
    ar: 'اقتربت رسائل الموبايل من حدّها اليومي، فتوقّفت الإشعارات حتى منتصف الليل. ما زالت الأكواد تُرسَل.',
    en: 'Phone messages are near the daily cap, so notices have stopped until midnight. Codes are still sent.',
    channels: ['push', 'mail'],
  },
  dailyCapReached: {
    ar: 'لم يبقَ من الحد اليومي لرسائل الموبايل ما يكفي الأرقام الجديدة. لن يسجّل أحد برقمه حتى منتصف الليل، إلا إذا رفعت الحد.',
    en: 'The daily cap on phone messages has no room for new numbers. Nobody can sign up by phone until midnight, unless you raise it.',
    channels: ['push', 'mail'],
  },
} satisfies Notices;

const always: Pick<Notice, 'channels' | 'isCompulsory'> = { channels: ['push', 'mail'], isCompulsory: true };

/** For every owner. The audit log says who made the change. */
export const ownerNotices = {
  staffAdded: {
    ar: 'أُضيف إلى الفريق: {name}، بدور «{staffRole}».',
    en: '{name} was added to the staff. The role: {staffRole}.',
    ...always,
  },
  staffRoleChanged: {
    ar: 'تغيّر دور {name} إلى «{staffRole}».',
    en: 'The role of {name} was changed to {staffRole}.',
    ...always,
  },
  staffRemoved: { ar: 'أُزيل من الفريق: {name}.', en: '{name} was removed from the staff.', ...always },
  staffRestored: {
    ar: 'أُعيد إلى الفريق: {name}، بدور «{staffRole}».',
    en: '{name} is back on the staff. The role: {staffRole}.',
    ...always,
  },
  staffDeleted: {
    ar: 'حُذف حساب من الفريق، وكان دوره «{staffRole}».',
    en: 'A staff account was deleted. Its role: {staffRole}.',
    ...always,
  },
  staffTotpReset: {
    ar: 'أُزيل التحقق بخطوتين من حساب {name}.',
    en: 'The two-step login of {name} was reset.',
    ...always,
  },
  strictSecurityOn: { ar: 'فُعّلت الحماية المشددة للموظفين.', en: 'Strict staff security was turned on.', ...always },
  strictSecurityOff: { ar: 'أُوقفت الحماية المشددة للموظفين.', en: 'Strict staff security was turned off.', ...always },
  transferDetailsChanged: {
    ar: 'تغيّرت البيانات التي يحوّل إليها الناس أموالهم. تأكد أنها حساباتك.',
    en: 'The details that people transfer money to were changed. Check that they are your accounts.',
    ...always,
  },
} satisfies Notices;

export const staffNotices = {
  ownRoleChanged: { ar: 'أصبح دورك «{staffRole}».', en: 'Your role is now {staffRole}.', ...always },
} satisfies Notices;
