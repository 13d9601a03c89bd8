import type { Order } from '../../../../contract/api/orders/orders.ts';
import { canMove, openReturnReasons } from '../../../../contract/rules/lifecycles/order.ts';
import { toPounds, vatIncludedIn } from '../../../../contract/rules/money.ts';
import { may } from '../../../../contract/rules/staff.ts';
import type { Actor, Scope } from '../../../platform/context.ts';
import { type Blanks, precompile } from '../../../platform/db/precompile.ts';
import { notFound } from '../../../platform/refusal.ts';
import { readTransferAccounts } from '../../settings/ways-to-pay.ts';
import { readPickUp } from '../../delivery/pick-up.ts';
import { listCompanions } from '../companions.ts';
import { creditOf } from './credit-notes.ts';
import { selectOrders, toOrderLine, toSummary } from './order-rows.ts';
import { listRefunds, toRefund } from '../payments/list-refunds.ts';
import { receipts } from '../payments/receipts.ts';
import { listReturns } from '../returns/list-returns.ts';
import { unreturnedOf } from '../returns/returned-line.ts';

const findOrder = precompile((db, { id }: Blanks<{ id: number }>) => selectOrders(db).where('id', '=', id));
const findEvents = precompile((db, { id }: Blanks<{ id: number }>) =>
  db
    .selectFrom('orderEvents')
    .selectAll()
    .select((eb) => eb.selectFrom('users').select('name').whereRef('users.id', '=', 'clerkId').as('clerkName'))
    .where('orderId', '=', id)
    .orderBy('id'),
);

export async function viewOrder(scope: Scope, viewer: Actor, id: number): Promise<Order> {
  const { lang, now } = scope;
  const [row] = await findOrder(scope, { id });
  if (!row || (viewer.role !== 'Admin' && row.buyerId !== viewer.id)) throw notFound();
  const events = await findEvents(scope, { id });
  const refunds = events.some(({ kind }) => kind === 'refundDue' || kind === 'refunded')
    ? await listRefunds(scope, id)
    : [];
  const seesPayments = viewer.role !== 'Admin' || may(viewer.staffRole, 'transfers');
  const receiptUrlOf = (key: string | null) => (key && seesPayments ? receipts.url(scope, key) : null);
  const awaitsTransfer = row.status === 'placed' && canMove('sendReceipt', row, 'buyer');
  const awaitsPickUp = row.isPickUp && (row.status === 'placed' || row.status === 'shipped');

  return {
    ...toSummary(row, lang),
    products: row.lines.map((line) => {
      const returnReasons = row.deliveredAt ? openReturnReasons(line.isReturnable, row.deliveredAt, now) : [];
      const { quantity, amount } = returnReasons.length > 0 ? unreturnedOf(line) : { quantity: 0, amount: 0 };
      return {
        ...toOrderLine(line, lang),
        returnReasons,
        returnableQuantity: quantity,
        returnableAmount: toPounds(amount),
      };
    }),
    vatPercent: row.vatBasisPoints / 100,
    vatAmount: toPounds(vatIncludedIn(row.total, row.vatBasisPoints)),
    sellerDetails: row.sellerDetails,
    ...(awaitsTransfer ? await readTransferAccounts(scope) : { transferDetails: null, transferAccounts: [] }),
    pickUpHours: (awaitsPickUp && (await readPickUp(scope))?.hours) || null,
    companions: await listCompanions(scope, row),
    receiptUrl: receiptUrlOf(row.receiptKey),
    returns: row.deliveredAt ? await listReturns(scope, row) : [],
    refunds: seesPayments ? refunds.map(toRefund) : [],
    ...creditOf(row, refunds),
    timeline: events.map((event) => ({
      ...event,
      amount: event.amount && toPounds(event.amount),
      receiptUrl: receiptUrlOf(event.receiptKey),
      at: event.at.toISOString(),
    })),
  };
}
