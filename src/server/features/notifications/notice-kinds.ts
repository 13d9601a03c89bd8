// Joins every feature's notices. This is the one file that may import a later feature, and only its `notices.ts`.
import { joinUnique } from '../../platform/join-unique.ts';
import { callerNotices } from '../callers/notices.ts';
import { chatNotices } from '../chat/notices.ts';
import { reminderNotices } from '../coming-back/reminders/notices.ts';
import { commissionNotices } from '../commission/notices.ts';
import { contactNotices } from '../contact/notices.ts';
import { courierNotices } from '../couriers/notices.ts';
import { flagNotices } from '../flags/notices.ts';
import { extraNotices } from '../jobs/bill/notices.ts';
import { caseNotices } from '../jobs/cases/notices.ts';
import { jobNotices } from '../jobs/notices.ts';
import { paymentNotices } from '../jobs/payments/notices.ts';
import { stageNotices } from '../jobs/stages/notices.ts';
import { visitNotices } from '../jobs/visits/notices.ts';
import { numberNotices } from '../numbers/notices.ts';
import { orderNotices } from '../orders/notices.ts';
import { deliverySlotNotices } from '../orders/slots/notices.ts';
import { portfolioNotices } from '../portfolios/notices.ts';
import { assignmentNotices } from '../requests/assignments/notices.ts';
import { menuJobNotices } from '../requests/menu-jobs/notices.ts';
import { requestNotices } from '../requests/notices.ts';
import { projectNotices } from '../requests/projects/notices.ts';
import { urgentNotices } from '../requests/urgent/notices.ts';
import { reviewNotices } from '../reviews/notices.ts';
import { workerNotices } from '../workers/notices.ts';
import type { Channel, Notice } from './notice.ts';
import { mailFailureNotices, ownerNotices, phoneAlerts, staffNotices } from './notices.ts';

export const notices = joinUnique([
  mailFailureNotices,
  phoneAlerts,
  ownerNotices,
  staffNotices,
  workerNotices,
  portfolioNotices,
  orderNotices,
  deliverySlotNotices,
  courierNotices,
  jobNotices,
  visitNotices,
  stageNotices,
  extraNotices,
  paymentNotices,
  caseNotices,
  reviewNotices,
  requestNotices,
  projectNotices,
  menuJobNotices,
  urgentNotices,
  assignmentNotices,
  commissionNotices,
  numberNotices,
  callerNotices,
  reminderNotices,
  chatNotices,
  flagNotices,
  contactNotices,
]);

export type NoticeKind = keyof typeof notices;

export function noticeOf(kind: NoticeKind): Notice {
  return notices[kind];
}

export function isCompulsory(kind: NoticeKind): boolean {
  return noticeOf(kind).isCompulsory === true;
}

export function goesBy(kind: NoticeKind, channel: Channel): boolean {
  return noticeOf(kind).channels.includes(channel);
}
