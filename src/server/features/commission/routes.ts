import * as api from '../../../contract/api/commission/commission.ts';
import * as receiptApi from '../../../contract/api/commission/receipts.ts';
import * as terms from '../../../contract/api/commission/terms.ts';
import { route } from '../../platform/http/route.ts';
import { sha256 } from '../../platform/keys.ts';
import { withPictures } from '../media/pictures.ts';
import { receipts } from '../orders/payments/receipts.ts';
import { readTransferAccounts } from '../settings/ways-to-pay.ts';
import { listBalances, readBalance } from './balances.ts';
import { reviewEveryDebt } from './debts/review-debt.ts';
import { confirmReceipt, refuseReceipt } from './receipts/decide-receipt.ts';
import { sendCommissionReceipt, withdrawReceipt } from './receipts/send-receipt.ts';
import { recordPayout, recordSettlement, voidSettlement } from './settlements.ts';
import { listLines, readStatement } from './statements.ts';
import { readCommissionTerms, saveCommissionTerms } from './terms.ts';

export const commissionRoutes = [
  route(api.getOwnBalance, async (call) => ({
    ...(await readStatement(call, call.user.id)),
    ...(await readTransferAccounts(call)),
  })),
  route(api.listOwnLines, (call) => listLines(call, call.user.id, call.query)),
  route(receiptApi.sendReceipt, async (call) => {
    const { file, amount } = call.body;
    const picture = await receipts.prepare(call, file, 'file');
    const receipt = { pictureKey: picture.key, uploadHash: sha256(file), amount };
    await withPictures(call, [picture], (tx) => sendCommissionReceipt(tx, call.user.id, receipt));
    return readStatement(call, call.user.id);
  }),
  route(receiptApi.withdrawReceipt, ({ transaction, user, params }) =>
    transaction((tx) => withdrawReceipt(tx, user.id, params.id)),
  ),

  route(api.listBalances, (call) => listBalances(call, call.query)),
  route(api.getBalance, (call) => readStatement(call, call.params.userId)),
  route(api.listLines, (call) => listLines(call, call.params.userId, call.query)),
  route(api.recordSettlement, async (call) => {
    await call.transaction((tx) => recordSettlement(tx, call.user, call.params.userId, call.body));
    return readBalance(call, call.params.userId);
  }),
  route(api.recordPayout, async (call) => {
    await call.transaction((tx) => recordPayout(tx, call.user, call.params.userId, call.body));
    return readBalance(call, call.params.userId);
  }),
  route(api.voidSettlement, ({ transaction, user, params, body }) =>
    transaction((tx) => voidSettlement(tx, user, params.id, body.reason)),
  ),
  route(receiptApi.confirmReceipt, ({ transaction, user, params, body }) =>
    transaction((tx) => confirmReceipt(tx, user, params.id, body.amount)),
  ),
  route(receiptApi.refuseReceipt, ({ transaction, user, params, body }) =>
    transaction((tx) => refuseReceipt(tx, user, params.id, body.reason)),
  ),

  route(terms.getTerms, readCommissionTerms),
  route(terms.changeTerms, async (call) => {
    await call.transaction(async (tx) => {
      await saveCommissionTerms(tx, call.user, call.body);
      await reviewEveryDebt(tx);
    });
    return readCommissionTerms(call);
  }),
];
