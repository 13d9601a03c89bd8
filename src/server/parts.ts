// What the features bring to the app.
import { HUB_PATH } from '../contract/rules/hub.ts';
import { loginsEnded } from './features/accounts/logins.ts';
import { addressRoutes } from './features/addresses/routes.ts';
import { authenticate } from './features/auth/authenticate.ts';
import { forgetExpiredCredentials } from './features/auth/forget-expired-credentials.ts';
import { authRoutes } from './features/auth/routes.ts';
import { securityRoutes } from './features/auth/security/routes.ts';
import { sweepStaffLogins } from './features/auth/security/strict-security.ts';
import { calculatorRoutes } from './features/calculators/routes.ts';
import { sweepHolds } from './features/calendar/holds.ts';
import { calendarRoutes } from './features/calendar/routes.ts';
import { callerRoutes } from './features/callers/routes.ts';
import { cartRoutes } from './features/cart/routes.ts';
import { catalogRoutes } from './features/catalog/routes.ts';
import { forgetUnusedImages } from './features/chat/images.ts';
import { chatChanged, chatRead, messageSent } from './features/chat/live.ts';
import { pushUnread } from './features/chat/push-unread.ts';
import { chatMethods, chatRoutes } from './features/chat/routes.ts';
import { checkoutRoutes } from './features/checkout/routes.ts';
import { sendReminders } from './features/coming-back/reminders/send-reminders.ts';
import { comingBackRoutes } from './features/coming-back/routes.ts';
import { sweepDebts } from './features/commission/debts/review-debt.ts';
import { commissionRoutes } from './features/commission/routes.ts';
import { reopenUnanswered } from './features/contact/answer-mail.ts';
import { contactRoutes } from './features/contact/routes.ts';
import { couponRoutes } from './features/coupons/routes.ts';
import { courierRoutes } from './features/couriers/routes.ts';
import { dashboardRoutes } from './features/dashboard/routes.ts';
import { deliveryRoutes } from './features/delivery/routes.ts';
import { dispatchRoutes } from './features/dispatch/routes.ts';
import { enrolmentRoutes } from './features/enrolment/routes.ts';
import { favouriteRoutes } from './features/favourites/routes.ts';
import { flagRoutes } from './features/flags/routes.ts';
import { isOnJob } from './features/jobs/job-photos.ts';
import { jobRoutes } from './features/jobs/routes.ts';
import { remindOfVisits } from './features/jobs/visits/remind.ts';
import { isStaleVisitNotice } from './features/jobs/visits/stale-notices.ts';
import { warnOfOverruns } from './features/jobs/visits/warn-of-overruns.ts';
import { isAttached } from './features/media/attach-photos.ts';
import { forgetUnusedPhotos, type PhotoUse } from './features/media/photos.ts';
import { mediaRoutes } from './features/media/routes.ts';
import { forgetUnusedVoiceNotes } from './features/media/voice-notes.ts';
import { menuRoutes } from './features/menu/routes.ts';
import { channels, deliveryTasks } from './features/messaging/channels.ts';
import { sweepHeldMessages } from './features/messaging/release-held.ts';
import { messagingRoutes } from './features/messaging/routes.ts';
import { noteRoutes } from './features/notes/routes.ts';
import { deliverPush } from './features/notifications/deliver-push.ts';
import { notified } from './features/notifications/live.ts';
import { mailNotice, NOTICE_PURPOSE, writeNoticeMail } from './features/notifications/mail-notice.ts';
import { reportFailingProvider, watchDailyCap } from './features/notifications/phone/alerts.ts';
import { PHONE_NOTICE_PURPOSE } from './features/notifications/phone/queue-notices.ts';
import { phoneNoticeWriter } from './features/notifications/phone/write-notice.ts';
import { reachOut } from './features/notifications/reach-out.ts';
import { reportFailingServer, reportUnsentAccountMail } from './features/notifications/report-failures.ts';
import { notificationRoutes } from './features/notifications/routes.ts';
import { numberRoutes } from './features/numbers/routes.ts';
import { orderRoutes } from './features/orders/routes.ts';
import { deliverySlotRoutes } from './features/orders/slots/routes.ts';
import { sweepOrders } from './features/orders/sweep-orders.ts';
import { peopleRoutes } from './features/people/routes.ts';
import { staffRoutes } from './features/people/staff/routes.ts';
import { placeRoutes } from './features/places/routes.ts';
import { portfolioRoutes } from './features/portfolios/routes.ts';
import { recordDeletion } from './features/privacy/deletion-records.ts';
import { eraseAgain } from './features/privacy/erase-person.ts';
import { sweepEnrolments } from './features/privacy/erase-unclaimed.ts';
import { privacyRoutes } from './features/privacy/routes.ts';
import { profileRoutes } from './features/profile/routes.ts';
import { promotionRoutes } from './features/promotions/routes.ts';
import { pageAt } from './features/public-pages/page-at.ts';
import { readPaths } from './features/public-pages/public-paths.ts';
import { publicPageRoutes } from './features/public-pages/routes.ts';
import { agendaRoutes } from './features/requests/agenda/routes.ts';
import { announceRequest } from './features/requests/announce-request.ts';
import { isStaleAssignmentNotice } from './features/requests/assignments/stale-assignments.ts';
import { sweepAssignments } from './features/requests/assignments/sweep-assignments.ts';
import { jobMoveRoutes } from './features/requests/booking/job-routes.ts';
import { factRoutes } from './features/requests/facts/routes.ts';
import { askForOtherTimes } from './features/requests/offers/ask-for-times.ts';
import { menuJobRoutes } from './features/requests/menu-jobs/routes.ts';
import { offerRoutes } from './features/requests/offers/routes.ts';
import { projectRoutes } from './features/requests/projects/routes.ts';
import { releaseAccount } from './features/requests/release-account.ts';
import { releaseStoppedWorker } from './features/requests/release-stopped-worker.ts';
import { requestRoutes } from './features/requests/routes.ts';
import { sharedVisitRoutes } from './features/requests/shared-visit/routes.ts';
import { isStaleRequestNotice } from './features/requests/stale-notices.ts';
import { sweepDeadlines } from './features/requests/sweep-deadlines.ts';
import { urgentRoutes } from './features/requests/urgent/routes.ts';
import { isStaleCallNotice } from './features/requests/urgent/stale-calls.ts';
import { sweepCalls } from './features/requests/urgent/sweep-calls.ts';
import { isOnReview } from './features/reviews/review-photos.ts';
import { reviewRoutes } from './features/reviews/routes.ts';
import { settingsRoutes } from './features/settings/routes.ts';
import { tradeRoutes } from './features/trades/routes.ts';
import { sweepSwitches } from './features/workers/availability.ts';
import { workerRoutes } from './features/workers/routes.ts';
import type { MessageParts } from './platform/context.ts';
import { removeFiles } from './platform/files/stored-files.ts';
import { forgetSpentRecords } from './platform/housekeeping.ts';
import type { Route } from './platform/http/route.ts';
import type { Pages } from './platform/http/web-app.ts';
import type { HubParts } from './platform/hub/hub.ts';
import { deliverMail, mailChannel } from './platform/mail/send-mail.ts';
import { sweepMessages } from './platform/messages/sweep.ts';
import type { Task } from './platform/queue/task.ts';

export const routes: Route[] = [
  ...mediaRoutes,
  ...tradeRoutes,
  ...settingsRoutes,
  ...placeRoutes,
  ...addressRoutes,
  ...messagingRoutes,
  ...notificationRoutes,
  ...workerRoutes,
  ...authRoutes,
  ...securityRoutes,
  ...profileRoutes,
  ...promotionRoutes,
  ...catalogRoutes,
  ...calculatorRoutes,
  ...cartRoutes,
  ...deliveryRoutes,
  ...couponRoutes,
  ...orderRoutes,
  ...deliverySlotRoutes,
  ...checkoutRoutes,
  ...courierRoutes,
  ...menuRoutes,
  ...jobRoutes,
  ...portfolioRoutes,
  ...calendarRoutes,
  ...requestRoutes,
  ...agendaRoutes,
  ...offerRoutes,
  ...projectRoutes,
  ...menuJobRoutes,
  ...urgentRoutes,
  ...jobMoveRoutes,
  ...sharedVisitRoutes,
  ...commissionRoutes,
  ...dispatchRoutes,
  ...enrolmentRoutes,
  ...numberRoutes,
  ...callerRoutes,
  ...comingBackRoutes,
  ...reviewRoutes,
  ...factRoutes,
  ...chatRoutes,
  ...favouriteRoutes,
  ...flagRoutes,
  ...contactRoutes,
  ...noteRoutes,
  ...privacyRoutes,
  ...peopleRoutes,
  ...staffRoutes,
  ...dashboardRoutes,
  ...publicPageRoutes,
];

/** Everything that shows an uploaded photo. A photo that none of these uses is deleted after a week. */
const photoUses: PhotoUse[] = [isAttached, isOnJob, isOnReview];

export const tasks: Task[] = [
  deliverMail,
  ...deliveryTasks,
  removeFiles,
  reachOut,
  mailNotice,
  deliverPush,
  pushUnread,
  announceRequest,
  askForOtherTimes,
  releaseAccount,
  releaseStoppedWorker,
  eraseAgain,
  recordDeletion,
  sweepDeadlines,
  sweepCalls,
  sweepAssignments,
  remindOfVisits,
  sendReminders,
  warnOfOverruns,
  sweepOrders,
  sweepHolds,
  sweepSwitches,
  sweepDebts,
  sweepStaffLogins,
  sweepEnrolments,
  sweepMessages([mailChannel, channels.whatsapp, channels.sms]),
  sweepHeldMessages,
  watchDailyCap,
  forgetUnusedPhotos(photoUses),
  forgetUnusedImages,
  forgetUnusedVoiceNotes,
  forgetExpiredCredentials,
  forgetSpentRecords,
];

export const messageParts: MessageParts = {
  writers: {
    [NOTICE_PURPOSE]: writeNoticeMail,
    [PHONE_NOTICE_PURPOSE]: phoneNoticeWriter([
      isStaleRequestNotice,
      isStaleCallNotice,
      isStaleAssignmentNotice,
      isStaleVisitNotice,
    ]),
  },
  onFailure: [reportUnsentAccountMail, reopenUnanswered, reportFailingServer, reportFailingProvider],
  onFallBack: [reportFailingProvider],
};

export const hubParts: HubParts = {
  path: HUB_PATH,
  methods: chatMethods,
  topics: [loginsEnded, notified, messageSent, chatRead, chatChanged],
  authenticate,
};

export const pages: Pages = { pageAt, readPaths };
