import * as courier from '../../../contract/api/couriers/courier.ts';
import * as api from '../../../contract/api/couriers/runs.ts';
import type { Actor, Context, Tx } from '../../platform/context.ts';
import { route } from '../../platform/http/route.ts';
import { notFound } from '../../platform/refusal.ts';
import { reportDelivered, reportMissed, undoDelivered } from './answer-stop.ts';
import { addOrders, removeOrder, reorderStops } from './arrange-stops.ts';
import { closeRun } from './close-run.ts';
import { viewAsCourier } from './courier-view.ts';
import { replaceLink, selectRunByLink } from './links.ts';
import type { RunRow } from './moves.ts';
import { changeRun, discardRun, planRun } from './plan-run.ts';
import { findOrderCourier, listCouriers, listOrderRuns, listRuns } from './queries.ts';
import { viewRun } from './run-view.ts';
import { sendRun } from './send-run.ts';
import { bringStopBack, deliverStop, undoStop } from './settle-stop.ts';
import { lockStop, type StopRows } from './stops.ts';
import { listWaitingStops } from './waiting-orders.ts';

/** Runs an admin's action on the run in the path, and answers with the run. */
async function act<Input>(
  call: Context & { user: Actor; params: { id: number } },
  action: (tx: Tx, admin: Actor, id: number, input: Input) => Promise<void>,
  input: Input,
): Promise<api.Run> {
  const { user, params } = call;
  const id = await call.transaction((tx) => action(tx, user, params.id, input).then(() => params.id));
  return viewRun(call, id);
}

/** Runs a courier's action on a stop of the link's run, and answers with the courier's page. */
async function answer<Body extends { token: string; stopId: number }>(
  call: Context & { body: Body },
  action: (tx: Tx, run: RunRow, stop: StopRows, body: Body) => Promise<void>,
): Promise<courier.CourierRun> {
  const { body } = call;
  await call.transaction(async (tx) => {
    const run = await selectRunByLink(tx, body.token).forNoKeyUpdate().executeTakeFirstOrThrow(notFound);
    await action(tx, run, await lockStop(tx, run, body.stopId), body);
  });
  return viewAsCourier(call, body.token);
}

/** A mobile network puts many phones behind one address, and their calls must not use up a courier's. */
const apart = { isCountedApart: true } as const;

export const courierRoutes = [
  route(api.listRuns, (call) => listRuns(call, call.query)),
  route(api.listCouriers, listCouriers),
  route(api.listWaitingStops, listWaitingStops),
  route(api.listOrderRuns, (call) => listOrderRuns(call, call.params.id)),
  route(api.getRun, (call) => viewRun(call, call.params.id)),

  route(api.planRun, async (call) => viewRun(call, await call.transaction((tx) => planRun(tx, call.user, call.body)))),
  route(api.changeRun, (call) => act(call, changeRun, call.body)),
  route(api.discardRun, (call) => call.transaction((tx) => discardRun(tx, call.user, call.params.id))),
  route(api.addOrders, (call) => act(call, addOrders, call.body)),
  route(api.removeOrder, (call) => act(call, removeOrder, call.params.orderId)),
  route(api.reorderStops, (call) => act(call, reorderStops, call.body)),
  route(api.sendRun, (call) => act(call, sendRun, call.body)),
  route(api.replaceLink, (call) => act(call, replaceLink, undefined)),
  route(api.deliverStop, (call) => act(call, deliverStop, call.params.stopId)),
  route(api.undoStop, (call) => act(call, undoStop, call.params.stopId)),
  route(api.bringStopBack, (call) => act(call, bringStopBack, call.params.stopId)),
  route(api.closeRun, (call) => act(call, closeRun, call.body)),

  route(courier.readRun, (call) => viewAsCourier(call, call.body.token), apart),
  route(courier.reportDelivered, (call) => answer(call, reportDelivered), apart),
  route(courier.reportMissed, (call) => answer(call, reportMissed), apart),
  route(courier.undoDelivered, (call) => answer(call, undoDelivered), apart),

  route(courier.getOrderCourier, async (call) => ({
    courier: await findOrderCourier(call, call.user, call.params.id),
  })),
];
