import type { Notices } from '../notifications/notice.ts';

export const chatNotices = {
  chatReported: {
    ar: 'بلاغ جديد عن محادثة في انتظار المراجعة.',
    en: 'A reported chat is waiting for you.',
    channels: ['push', 'mail'],
  },
  chatReportClosed: {
    ar: 'راجعنا بلاغك عن {name}: {reason}',
    en: 'We have reviewed your report of {name}: {reason}',
    channels: [],
  },
} satisfies Notices;
