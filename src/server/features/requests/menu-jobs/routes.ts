import * as api from '../../../../contract/api/requests/menu-jobs.ts';
import { route } from '../../../platform/http/route.ts';
import { findCallerId } from '../../auth/authenticate.ts';
import { limitCouponGuesses } from '../../coupons/limit-guesses.ts';
import { offeredWays } from '../../settings/ways-to-pay.ts';
import { moveRoute } from '../move-route.ts';
import { viewRequest } from '../views/request-view.ts';
import { bookMenuJob } from './book-menu-job.ts';
import { moveMenuJob } from './move-menu-job.ts';
import { listOtherTimes, listOtherWorkers } from './other-times.ts';
import { quoteBooking } from './quote-booking.ts';
import { listWorkerItems } from './worker-menu.ts';

export const menuJobRoutes = [
  route(api.listWorkerItems, async (call) => listWorkerItems(call, call.params.id, await findCallerId(call))),
  route(api.quoteBooking, (call) => quoteBooking(call, call.query)),
  route(api.bookMenuJob, async (call) => {
    await limitCouponGuesses(call, call.body.couponCode);
    const offered = await offeredWays(call);
    return viewRequest(call, call.user, await call.transaction((tx) => bookMenuJob(tx, call.user, call.body, offered)));
  }),

  route(api.listOtherTimes, (call) => listOtherTimes(call, call.user, call.params.id, call.query)),
  route(api.listOtherWorkers, (call) =>
    listOtherWorkers(call, call.user, call.params.id, new Date(call.query.startsAt)),
  ),
  moveRoute(api.moveMenuJob, moveMenuJob),
];
