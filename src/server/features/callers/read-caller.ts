import type { Caller } from '../../../contract/api/callers/callers.ts';
import { after, DAY } from '../../../contract/rules/cairo-time.ts';
import { limits } from '../../../contract/rules/limits.ts';
import type { Actor, Context, Scope } from '../../platform/context.ts';
import { findLastMessage, toDelivery } from '../../platform/messages/queries.ts';
import { readAddressBook } from '../addresses/queries.ts';
import { selectOrders, toSummary } from '../orders/views/order-rows.ts';
import { readOwnIds } from '../requests/views/list-requests.ts';
import { summarizePage } from '../requests/views/request-summary.ts';
import { canCorrectNumber, correctionNeedsCallBack, readAccount, stateOf } from './caller-rows.ts';
import { CALLER_PURPOSE } from './tell-caller.ts';

/** Requests are read as the clerk, never as the customer, so nothing that is the customer's alone can pass. */
export async function readCaller(context: Context, clerk: Actor, userId: string): Promise<Caller> {
  const account = await readAccount(context, userId);
  const { id, name, loginPhone: phone } = account;
  const message = phone && (await findLastMessage(context, { recipient: phone, purpose: CALLER_PURPOSE, about: id }));
  return {
    id,
    name,
    phone,
    state: stateOf(account),
    canCorrectNumber: canCorrectNumber(context, account),
    correctionNeedsCallBack: correctionNeedsCallBack(context, account),
    getsMessages: context.phoneProviders.length > 0,
    lastMessage: message && context.now < after(message.createdAt, DAY) ? toDelivery(message) : null,
    addresses: await readAddressBook(context, id),
    requests: await listOpenRequests(context, clerk, id),
    orders: await listOpenOrders(context, id),
  };
}

export async function listOpenRequests(scope: Scope, clerk: Actor, userId: string): Promise<Caller['requests']> {
  const ids = await readOwnIds(scope, { id: userId }, { status: 'open', pageSize: limits.pageSize });
  return (await summarizePage(scope, clerk, ids)).items;
}

export async function listOpenOrders({ db, lang }: Scope, buyerId: string): Promise<Caller['orders']> {
  const rows = await selectOrders(db)
    .where('buyerId', '=', buyerId)
    .where('status', 'in', ['placed', 'shipped'])
    .orderBy('id', 'desc')
    .execute();
  return rows.map((row) => toSummary(row, lang));
}
