import type { CashCheck } from '../../../contract/api/couriers/runs.ts';
import { isUnsettled } from '../../../contract/rules/lifecycles/run.ts';
import { toPiastres, toPounds } from '../../../contract/rules/money.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { badField, Refusal } from '../../platform/refusal.ts';
import { audit } from '../audit/audit.ts';
import { noLink } from './links.ts';
import { lockRun, updateRun, updateRunOrders } from './moves.ts';
import { cashDueOn, lockStops, ordersOf } from './stops.ts';

/** A difference is between the shop and the courier: the buyers' orders stay paid. */
export async function closeRun(tx: Tx, admin: Actor, id: number, check: CashCheck): Promise<void> {
  const run = await lockRun(tx, id, 'close');
  const stops = await lockStops(tx, run);
  const count = stops.filter(isUnsettled).length;
  if (count > 0) throw new Refusal('run.unsettled', { values: { count } });

  const [cashDue, cashHandedIn] = [cashDueOn(stops), toPiastres(check.cashHandedIn)];
  if (check.expectedCashDue !== undefined && toPiastres(check.expectedCashDue) !== cashDue)
    throw new Refusal('run.cashChanged', { values: { cash: toPounds(cashDue) } });
  if (cashHandedIn !== cashDue && !check.note) throw badField('note', 'cashDiffers');

  for (const outcome of ['delivered', 'calledOff'] as const) {
    const orders = ordersOf(stops).filter(({ standing }) => standing === outcome);
    await updateRunOrders(tx, run, orders, { outcome });
  }
  const cash = { cashDue, cashHandedIn, cashNote: check.note ?? null };
  await updateRun(tx, run, { ...cash, ...noLink, status: 'closed', closedAt: tx.now, closedBy: admin.id });
  await audit(tx, admin.id, 'run.close', String(id), {
    cashDue: toPounds(cashDue),
    cashHandedIn: toPounds(cashHandedIn),
    difference: toPounds(cashHandedIn - cashDue),
  });
}
