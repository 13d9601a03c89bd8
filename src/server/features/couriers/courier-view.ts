import type { CourierRun } from '../../../contract/api/couriers/courier.ts';
import { isUnsettled } from '../../../contract/rules/lifecycles/run.ts';
import { toPounds } from '../../../contract/rules/money.ts';
import type { Scope } from '../../platform/context.ts';
import { notFound } from '../../platform/refusal.ts';
import { toOrderLine } from '../orders/views/order-rows.ts';
import { listUndoable } from './answer-stop.ts';
import { selectRunByLink } from './links.ts';
import { cashAt, cashDueOn, doorOf, readStops } from './stops.ts';

/** The courier has a buyer's phone, address and goods only until the stop is settled. */
export async function viewAsCourier(scope: Scope, token: string): Promise<CourierRun> {
  const { id, courierName, day } = await selectRunByLink(scope, token).executeTakeFirstOrThrow(notFound);
  const stops = await readStops(scope, id);
  return {
    courierName,
    day,
    cashDue: toPounds(cashDueOn(stops)),
    stops: stops.map((stop, index) => {
      const { state, current } = stop;
      const lines = isUnsettled(stop) ? current.flatMap((order) => order.lines) : [];
      return {
        id: stop.id,
        number: index + 1,
        state,
        missReason: state === 'missed' ? current[0].missReason : null,
        cash: toPounds(cashAt(stop)),
        fullName: current[0].fullName,
        orderIds: current.map((order) => order.id),
        door: isUnsettled(stop) ? doorOf(current, scope.lang) : null,
        products: lines.map((line) => toOrderLine(line, scope.lang)),
        canUndo: state === 'delivered' && listUndoable(scope, stop).length > 0,
      };
    }),
  };
}
