import * as cases from '../../../contract/api/jobs/cases.ts';
import * as money from '../../../contract/api/requests/bill-moves.ts';
import * as offers from '../../../contract/api/requests/offers.ts';
import { getPriceGuide } from '../../../contract/api/jobs/price-guide.ts';
import * as moves from '../../../contract/api/requests/moves.ts';
import * as admin from '../../../contract/api/requests/admin.ts';
import * as api from '../../../contract/api/requests/requests.ts';
import { route } from '../../platform/http/route.ts';
import { acceptOffer } from './accept-offer.ts';
import { listAllRequests } from './admin-requests.ts';
import { approveExtra, declineExtra, withdrawExtra } from './answer-extra.ts';
import { answerPayment } from './answer-payment.ts';
import { askExtra } from './ask-extra.ts';
import { cancelRequest } from './cancel-request.ts';
import { listCases, readCase } from './case-queries.ts';
import { completeRequest } from './complete-request.ts';
import { confirmRequest } from './confirm-request.ts';
import { declineRequest } from './decline-request.ts';
import { editRequest } from './edit-request.ts';
import { giveUp } from './give-up.ts';
import { listRequests } from './list-requests.ts';
import { makeOffer } from './make-offer.ts';
import { answerDate, proposeDate } from './move-date.ts';
import { moveRoute, orderingRoute } from './move-route.ts';
import { listOffers, readOffer } from './offer-queries.ts';
import { claimWarranty, reportProblem } from './open-case.ts';
import { openToAll } from './open-to-all.ts';
import { postRequest } from './post-request.ts';
import { readPriceGuide } from './price-guide.ts';
import { recordPayment } from './record-payment.ts';
import { rejectOffer } from './reject-offer.ts';
import { removeRequest } from './remove-request.ts';
import { denyFinish, reportProgress } from './report-progress.ts';
import { repostRequest } from './repost-request.ts';
import { viewRequest } from './request-view.ts';
import { resolveCase } from './resolve-case.ts';
import { takeBack } from './take-back.ts';
import { withdrawOffer } from './withdraw-offer.ts';
import { countTabs } from './worker-tabs.ts';

export const requestRoutes = [
  route(api.listRequests, (call) => listRequests(call, call.user, call.query)),
  route(api.countTabs, (call) => countTabs(call, call.user)),
  route(api.getRequest, (call) => viewRequest(call, call.user, call.params.id)),
  route(api.postRequest, async (call) =>
    viewRequest(call, call.user, await call.transaction((tx) => postRequest(tx, call.user, call.body))),
  ),
  moveRoute(api.editRequest, editRequest),

  route(offers.listOffers, (call) => listOffers(call, call.user, call.params.id)),
  route(offers.makeOffer, ({ transaction, user, params, body }) =>
    transaction(async (tx) => readOffer(tx, await makeOffer(tx, user, params.id, body))),
  ),
  route(offers.withdrawOffer, ({ transaction, user, params }) =>
    transaction(async (tx) => {
      await withdrawOffer(tx, user, params.id);
      return readOffer(tx, params.id);
    }),
  ),
  route(offers.rejectOffer, ({ transaction, user, params }) =>
    transaction(async (tx) => {
      await rejectOffer(tx, user, params.id);
      return readOffer(tx, params.id);
    }),
  ),
  orderingRoute(offers.acceptOffer, acceptOffer),

  route(moves.decline, ({ transaction, user, params, body }) =>
    transaction((tx) => declineRequest(tx, user, params.id, body)),
  ),
  moveRoute(moves.confirm, confirmRequest),
  moveRoute(moves.openToAll, openToAll),
  moveRoute(moves.takeBack, takeBack),
  moveRoute(moves.giveUp, giveUp),
  moveRoute(moves.proposeDate, proposeDate),
  moveRoute(moves.answerDate, answerDate),
  moveRoute(moves.setOff, (tx, worker, id) => reportProgress(tx, worker, id, 'onTheWay')),
  moveRoute(moves.arrive, (tx, worker, id) => reportProgress(tx, worker, id, 'arrived')),
  moveRoute(moves.finish, (tx, worker, id) => reportProgress(tx, worker, id, 'finished')),
  moveRoute(moves.denyFinish, denyFinish),
  moveRoute(moves.complete, completeRequest),
  moveRoute(moves.cancel, cancelRequest),
  moveRoute(moves.report, reportProblem),
  moveRoute(moves.claimWarranty, claimWarranty),
  moveRoute(moves.repost, repostRequest),

  moveRoute(money.askExtra, askExtra),
  orderingRoute(money.approveExtra, approveExtra),
  moveRoute(money.declineExtra, declineExtra),
  moveRoute(money.withdrawExtra, withdrawExtra),
  moveRoute(money.recordPayment, recordPayment),
  moveRoute(money.confirmPayment, (tx, party, id) => answerPayment(tx, party, id, 'confirmed')),
  moveRoute(money.disputePayment, (tx, party, id) => answerPayment(tx, party, id, 'disputed')),
  moveRoute(money.withdrawPayment, (tx, party, id) => answerPayment(tx, party, id, 'withdrawn')),
  route(getPriceGuide, (call) => readPriceGuide(call, call.query.serviceId, call.query.city)),

  route(admin.listAllRequests, (call) => listAllRequests(call, call.user, call.query)),
  moveRoute(admin.removeRequest, removeRequest),

  route(cases.listCases, (call) => listCases(call, call.query)),
  route(cases.getCase, (call) => readCase(call, call.params.id)),
  route(cases.resolveCase, ({ transaction, user, params, body }) =>
    transaction(async (tx) => {
      await resolveCase(tx, user, params.id, body);
      return readCase(tx, params.id);
    }),
  ),
];
