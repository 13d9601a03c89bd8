import { deleteProduct } from '../../../contract/api/catalog/admin.ts';
import { getReceipt } from '../../../contract/api/media/files.ts';
import * as admin from '../../../contract/api/orders/admin.ts';
import * as api from '../../../contract/api/orders/orders.ts';
import type { Actor, Context, Tx } from '../../platform/context.ts';
import { route } from '../../platform/http/route.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { asDownload } from '../../platform/sheets/write-workbook.ts';
import { requireConfirmedIfStrict } from '../accounts/sensitive-steps.ts';
import { audit } from '../audit/audit.ts';
import { withPictures } from '../media/pictures.ts';
import { cancelOrder } from './cancel-order.ts';
import { deleteUnorderedProduct } from './delete-unordered-product.ts';
import { readOrderSheets } from './views/export-orders.ts';
import { deliverOrder, failDelivery, shipOrder } from './fulfil-order.ts';
import { keepOrder } from './job-orders.ts';
import { countOwnOrders, countQueues, listOrders, listOwnOrders } from './views/list-orders.ts';
import { selectOrder } from './moves.ts';
import { orderAgain } from './order-again.ts';
import { viewOrder } from './views/order-view.ts';
import { askGateway } from './payments/cards/gateway.ts';
import { checkOpenAttempts } from './payments/cards/inquire.ts';
import { settleCard } from './payments/cards/settle-card.ts';
import { startCardPayment } from './payments/cards/start-card-payment.ts';
import { recordRefund, sendRefund } from './payments/make-refund.ts';
import { payCash } from './payments/pay-cash.ts';
import { receipts } from './payments/receipts.ts';
import { confirmTransfer, refuseReceipt, sendReceipt } from './payments/transfers.ts';
import { askReturn } from './returns/ask-return.ts';
import { acceptReturn, refuseReturn } from './returns/decide-return.ts';

/** Runs an action with the id in the path. Answers with the order whose id the action returns, or else the path's. */
async function act<Body>(
  call: Context & { user: Actor; params: { id: number }; body: Body },
  action: (tx: Tx, user: Actor, id: number, body: Body) => Promise<number | void>,
): Promise<api.Order> {
  const { user, params, body } = call;
  return viewOrder(
    call,
    user,
    await call.transaction(async (tx) => (await action(tx, user, params.id, body)) ?? params.id),
  );
}

export const orderRoutes = [
  route(api.listOwnOrders, (call) => listOwnOrders(call, call.user.id, call.query)),
  route(api.countOwnOrders, (call) => countOwnOrders(call, call.user.id)),
  route(api.getOrder, (call) => viewOrder(call, call.user, call.params.id)),
  route(api.cancelOrder, (call) => act(call, (tx, user, id, { reason }) => cancelOrder(tx, user, id, reason))),
  route(api.keepOrder, (call) => act(call, keepOrder)),
  route(api.orderAgain, (call) => call.transaction((tx) => orderAgain(tx, call.user, call.params.id))),
  route(api.askReturn, (call) => act(call, askReturn)),

  route(api.startCardPayment, (call) => startCardPayment(call, call.user, call.params.id, call.body.wayToPay)),
  route(api.payCash, async (call) => {
    // The last card payment may have succeeded unnoticed. If the gateway is down, the buyer may still switch to cash.
    await checkOpenAttempts(call, call.user, call.params.id).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
    });
    return act(call, payCash);
  }),
  route(api.checkCardPayment, async (call) => {
    await checkOpenAttempts(call, call.user, call.params.id);
    return viewOrder(call, call.user, call.params.id);
  }),
  route(api.paymobCallback, async (call) => {
    const { type, obj } = call.body;
    // Paymob also calls back about saved cards, with another type.
    if (type !== 'TRANSACTION') return;
    const transaction =
      call.cards && (await askGateway(call, (cards) => cards.readCallback(obj, call.query.hmac ?? '')));
    if (!transaction) throw new Refusal('payment.badSignature');
    await call.transaction((tx) => settleCard(tx, transaction));
  }),

  route(api.sendReceipt, async (call) => {
    await selectOrder(call, call.user, call.params.id).executeTakeFirstOrThrow(notFound);
    const receipt = await receipts.prepare(call, call.body.file, 'file');
    await withPictures(call, [receipt], (tx) => sendReceipt(tx, call.user, call.params.id, receipt.key));
    return viewOrder(call, call.user, call.params.id);
  }),
  route(getReceipt, receipts.serve),

  route(admin.listOrders, (call) => listOrders(call, call.query)),
  route(admin.countQueues, countQueues),
  route(admin.exportOrders, async (call) => {
    await audit(call, call.user.id, 'order.export', 'orders', { ...call.query, q: undefined });
    return asDownload(call, 'orders', await readOrderSheets(call, call.query));
  }),
  route(admin.confirmTransfer, (call) => act(call, confirmTransfer)),
  route(admin.refuseReceipt, (call) => act(call, refuseReceipt)),
  route(admin.shipOrder, (call) => act(call, shipOrder)),
  route(admin.deliverOrder, (call) => act(call, deliverOrder)),
  route(admin.failDelivery, (call) => act(call, failDelivery)),
  route(admin.acceptReturn, (call) => act(call, acceptReturn)),
  route(admin.refuseReturn, (call) => act(call, refuseReturn)),
  route(admin.recordRefund, async (call) => {
    await requireConfirmedIfStrict(call, call);
    return act(call, recordRefund);
  }),
  route(admin.sendRefund, async (call) => {
    await requireConfirmedIfStrict(call, call);
    return viewOrder(call, call.user, await sendRefund(call, call.user, call.params.id));
  }),

  route(deleteProduct, (call) => call.transaction((tx) => deleteUnorderedProduct(tx, call.user, call.params.id))),
];
