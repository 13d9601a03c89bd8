import * as api from '../../../contract/api/commission/commission.ts';
import { route } from '../../platform/http/route.ts';
import { readTransferAccounts } from '../settings/ways-to-pay.ts';
import { recordPayout, recordSettlement, voidSettlement } from './settlements.ts';
import { listBalances, listLines, readBalance } from './statements.ts';

export const commissionRoutes = [
  route(api.getOwnBalance, async (call) => ({
    ...(await readBalance(call, call.user.id)),
    ...(await readTransferAccounts(call)),
  })),
  route(api.listOwnLines, (call) => listLines(call, call.user.id, call.query)),

  route(api.listBalances, (call) => listBalances(call, call.query)),
  route(api.getBalance, (call) => readBalance(call, call.params.userId)),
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
];
