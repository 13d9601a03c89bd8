import type { Logger } from 'pino';
import type { Config } from './config.ts';
import { forgetExpiredCredentials } from './features/accounts/forget-expired-credentials.ts';
import { authenticate } from './features/accounts/logins.ts';
import { accountRoutes } from './features/accounts/routes.ts';
import { cartRoutes } from './features/cart/routes.ts';
import { catalogRoutes } from './features/catalog/routes.ts';
import { favouriteRoutes } from './features/favourites/routes.ts';
import { notificationRoutes } from './features/notifications/routes.ts';
import { orderRoutes } from './features/orders/routes.ts';
import { sweepOrders } from './features/orders/sweep-orders.ts';
import { announceRequest } from './features/requests/announce-request.ts';
import { forgetUnusedPhotos } from './features/requests/forget-unused-photos.ts';
import { requestRoutes } from './features/requests/routes.ts';
import { sweepDeadlines } from './features/requests/sweep-deadlines.ts';
import { reviewRoutes } from './features/reviews/routes.ts';
import { settingsRoutes } from './features/settings/routes.ts';
import { workerRoutes } from './features/workers/routes.ts';
import { createContext, type Runtime } from './platform/context.ts';
import { removeFiles } from './platform/files/stored-files.ts';
import { forgetSpentRecords } from './platform/housekeeping.ts';
import type { Route } from './platform/http/route.ts';
import { createServer } from './platform/http/server.ts';
import { type Job, openJobs } from './platform/jobs/jobs.ts';
import { consoleMailer, type Mailer, smtpMailer } from './platform/mail/mailer.ts';
import { deliverMail } from './platform/mail/send-mail.ts';
import { paymobGateway } from './platform/payments/paymob.ts';
import type { Store } from './store.ts';

export const routes: Route[] = [
  ...settingsRoutes,
  ...accountRoutes,
  ...notificationRoutes,
  ...workerRoutes,
  ...catalogRoutes,
  ...cartRoutes,
  ...orderRoutes,
  ...requestRoutes,
  ...reviewRoutes,
  ...favouriteRoutes,
];

export const jobs: Job[] = [
  deliverMail,
  removeFiles,
  announceRequest,
  sweepDeadlines,
  sweepOrders,
  forgetUnusedPhotos,
  forgetExpiredCredentials,
  forgetSpentRecords,
];

/** What the demo and the tests put in. */
export interface Substitutes {
  clock?: () => Date;
  mailer?: Mailer;
  moreRoutes?: Route[];
}

export async function createApp(config: Config, store: Store, log: Logger, substitutes: Substitutes = {}) {
  const { smtpUrl, mailFrom, isDemo, hasRateLimits, publicUrl, paymob } = config;
  const {
    clock = () => new Date(),
    mailer = smtpUrl ? smtpMailer(smtpUrl, mailFrom) : consoleMailer,
    moreRoutes = [],
  } = substitutes;
  const { db, keys, files, engine } = store;

  const queue = await openJobs(engine, jobs, log);
  const cards = paymob && paymobGateway(paymob);
  const runtime: Runtime = {
    db,
    keys,
    files,
    jobs: queue,
    clock,
    mailer,
    cards,
    log,
    isDemo,
    hasRateLimits,
    publicUrl,
  };
  const http = await createServer(runtime, [...routes, ...moreRoutes], authenticate);

  return {
    http,
    runtime,
    startWork: () => queue.work(() => createContext(runtime)),
    /** Lets the calls and the jobs under way finish. */
    async close(): Promise<void> {
      await http.close();
      await queue.stop();
      await engine.end();
    },
  };
}
