// What the features bring to the app.
import { HUB_PATH } from '../contract/hub.ts';
import { forgetExpiredCredentials } from './features/accounts/forget-expired-credentials.ts';
import { authenticate, loginsEnded } from './features/accounts/logins.ts';
import { accountRoutes } from './features/accounts/routes.ts';
import { cartRoutes } from './features/cart/routes.ts';
import { catalogRoutes } from './features/catalog/routes.ts';
import { forgetUnusedImages } from './features/chat/images.ts';
import { chatChanged, chatRead, messageSent } from './features/chat/live.ts';
import { pushUnread } from './features/chat/push-unread.ts';
import { chatMethods, chatRoutes } from './features/chat/routes.ts';
import { favouriteRoutes } from './features/favourites/routes.ts';
import { deliverPush } from './features/notifications/deliver-push.ts';
import { notified } from './features/notifications/live.ts';
import { mailNotice } from './features/notifications/mail-notice.ts';
import { reachOut } from './features/notifications/reach-out.ts';
import { notificationRoutes } from './features/notifications/routes.ts';
import { orderRoutes } from './features/orders/routes.ts';
import { sweepOrders } from './features/orders/sweep-orders.ts';
import { announceRequest } from './features/requests/announce-request.ts';
import { forgetUnusedPhotos } from './features/requests/forget-unused-photos.ts';
import { requestRoutes } from './features/requests/routes.ts';
import { sweepDeadlines } from './features/requests/sweep-deadlines.ts';
import { reviewRoutes } from './features/reviews/routes.ts';
import { settingsRoutes } from './features/settings/routes.ts';
import { forgetUnusedVoiceNotes } from './features/voice/forget-unused-voice-notes.ts';
import { voiceRoutes } from './features/voice/routes.ts';
import { workerRoutes } from './features/workers/routes.ts';
import { removeFiles } from './platform/files/stored-files.ts';
import { forgetSpentRecords } from './platform/housekeeping.ts';
import type { Route } from './platform/http/route.ts';
import type { HubParts } from './platform/hub/hub.ts';
import type { Job } from './platform/jobs/jobs.ts';
import { deliverMail } from './platform/mail/send-mail.ts';

export const routes: Route[] = [
  ...settingsRoutes,
  ...accountRoutes,
  ...notificationRoutes,
  ...voiceRoutes,
  ...workerRoutes,
  ...catalogRoutes,
  ...cartRoutes,
  ...orderRoutes,
  ...requestRoutes,
  ...reviewRoutes,
  ...chatRoutes,
  ...favouriteRoutes,
];

export const jobs: Job[] = [
  deliverMail,
  removeFiles,
  reachOut,
  mailNotice,
  deliverPush,
  pushUnread,
  announceRequest,
  sweepDeadlines,
  sweepOrders,
  forgetUnusedPhotos,
  forgetUnusedImages,
  forgetUnusedVoiceNotes,
  forgetExpiredCredentials,
  forgetSpentRecords,
];

export const hubParts: HubParts = {
  path: HUB_PATH,
  methods: chatMethods,
  topics: [loginsEnded, notified, messageSent, chatRead, chatChanged],
  authenticate,
};
