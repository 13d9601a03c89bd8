import * as byPhone from '../../../contract/api/callers/by-phone.ts';
import * as api from '../../../contract/api/callers/callers.ts';
import type { Actor, Context } from '../../platform/context.ts';
import { route } from '../../platform/http/route.ts';
import { limitCouponGuesses } from '../coupons/limit-guesses.ts';
import { findClaimable } from '../enrolment/queries.ts';
import { findHolder } from '../numbers/start-login.ts';
import { viewOrder } from '../orders/views/order-view.ts';
import { viewRequest } from '../requests/views/request-view.ts';
import { offeredWays } from '../settings/ways-to-pay.ts';
import { actForCaller } from './act-for-caller.ts';
import {
  acceptOfferByPhone,
  answerDateByPhone,
  approveExtraByPhone,
  cancelByPhone,
  completeByPhone,
  declineExtraByPhone,
} from './answer-by-phone.ts';
import { bookByPhone, postCallByPhone, postRequestByPhone } from './book-by-phone.ts';
import { confirmIdleCaller } from './confirm-idle.ts';
import { correctNumber } from './correct-number.ts';
import { openCallerAccount } from './open-account.ts';
import { cancelOrderByPhone, keepOrderByPhone, orderByPhone } from './order-by-phone.ts';
import { readCaller } from './read-caller.ts';
import { sendDoorCode } from './send-door-code.ts';
import { acceptStageByPhone, goOnByPhone, sayMissingByPhone, stopByPhone } from './project-by-phone.ts';

type ClerkCall = Context & { user: Actor; params: { userId: string } };
type Act = Parameters<typeof actForCaller>[3];

const run = ({ transaction, user, params }: ClerkCall, act: Act) =>
  transaction((tx) => actForCaller(tx, user, params.userId, act));

// Both answer as the clerk, who so gets neither the door code nor the shared link.
const onRequest = async (call: ClerkCall, act: Act) => viewRequest(call, call.user, await run(call, act));
const onOrder = async (call: ClerkCall, act: Act) => viewOrder(call, call.user, await run(call, act));

export const callerRoutes = [
  route(api.findCaller, async (call) => {
    const { phone } = call.query;
    const [holder, enrolment] = [await findHolder(call, phone), await findClaimable(call, phone)];
    return { phone, userId: holder?.id ?? null, isEnrolled: enrolment !== undefined };
  }),
  route(api.getCaller, (call) => readCaller(call, call.user, call.params.userId)),
  route(api.openCallerAccount, async (call) =>
    readCaller(call, call.user, await call.transaction((tx) => openCallerAccount(tx, call.user, call.body))),
  ),
  route(api.confirmIdleCaller, async (call) => {
    await call.transaction((tx) => confirmIdleCaller(tx, call.user, call.params.userId, call.body.calledBackOn));
    return readCaller(call, call.user, call.params.userId);
  }),
  route(api.correctCallerNumber, async (call) => {
    await call.transaction((tx) => correctNumber(tx, call.user, call.params.userId, call.body));
    return readCaller(call, call.user, call.params.userId);
  }),

  route(byPhone.postRequest, (call) => onRequest(call, (tx, caller) => postRequestByPhone(tx, caller, call.body))),
  route(byPhone.postCall, (call) => onRequest(call, (tx, caller) => postCallByPhone(tx, caller, call.body))),
  route(byPhone.bookMenuJob, async (call) => {
    await limitCouponGuesses(call, call.body.couponCode);
    const offered = await offeredWays(call);
    return onRequest(call, (tx, caller) => bookByPhone(tx, caller, call.body, offered));
  }),

  route(byPhone.acceptOffer, async (call) => {
    const yes = { ...call.body, offered: await offeredWays(call) };
    return onRequest(call, (tx, caller) => acceptOfferByPhone(tx, caller, call.params.id, yes));
  }),
  route(byPhone.approveExtra, async (call) => {
    const yes = { ...call.body, offered: await offeredWays(call) };
    return onRequest(call, (tx, caller) => approveExtraByPhone(tx, caller, call.params.id, yes));
  }),
  route(byPhone.declineExtra, (call) =>
    onRequest(call, (tx, caller) => declineExtraByPhone(tx, caller, call.params.id)),
  ),
  route(byPhone.answerDate, (call) =>
    onRequest(call, (tx, caller) => answerDateByPhone(tx, caller, call.params.id, call.body)),
  ),
  route(byPhone.completeJob, (call) => onRequest(call, (tx, caller) => completeByPhone(tx, caller, call.params.id))),
  route(byPhone.acceptStage, (call) => onRequest(call, (tx, caller) => acceptStageByPhone(tx, caller, call.params.id))),
  route(byPhone.sayMissing, (call) =>
    onRequest(call, (tx, caller) => sayMissingByPhone(tx, caller, call.params.id, call.body)),
  ),
  route(byPhone.stopProject, (call) =>
    onRequest(call, (tx, caller) => stopByPhone(tx, caller, call.params.id, call.body)),
  ),
  route(byPhone.goOn, (call) => onRequest(call, (tx, caller) => goOnByPhone(tx, caller, call.params.id))),
  route(byPhone.cancelRequest, (call) =>
    onRequest(call, (tx, caller) => cancelByPhone(tx, caller, call.params.id, call.body)),
  ),
  route(byPhone.sendDoorCode, (call) => onRequest(call, (tx, caller) => sendDoorCode(tx, caller, call.params.id))),

  route(byPhone.placeOrder, async (call) => {
    await limitCouponGuesses(call, call.body.couponCode);
    const offered = await offeredWays(call);
    return onOrder(call, (tx, caller) => orderByPhone(tx, caller, call.body, offered));
  }),
  route(byPhone.cancelOrder, (call) =>
    onOrder(call, (tx, caller) => cancelOrderByPhone(tx, caller, call.params.id, call.body.reason)),
  ),
  route(byPhone.keepOrder, (call) => onOrder(call, (tx, caller) => keepOrderByPhone(tx, caller, call.params.id))),
];
