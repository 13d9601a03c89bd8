// Routes that make a move, and answer with the request as it then stands.
import type { z } from 'zod';
import type { Endpoint } from '../../../contract/api/endpoint.ts';
import type { ServiceRequest } from '../../../contract/api/requests/requests.ts';
import type { ById } from '../../../contract/api/shapes.ts';
import type { Actor, Context, Tx } from '../../platform/context.ts';
import { route, type Route } from '../../platform/http/route.ts';
import type { Choice } from '../jobs/materials/order-materials.ts';
import type { JobChange, LockedJob } from '../jobs/moves.ts';
import { offeredWays } from '../settings/ways-to-pay.ts';
import { moveJob } from './booking/follow-job.ts';
import { viewRequest } from './views/request-view.ts';

interface MoveEndpoint<Body extends z.ZodObject> extends Endpoint {
  access: Exclude<Endpoint['access'], 'public'>;
  params: typeof ById;
  body: Body;
  reply: typeof ServiceRequest;
}

/** It gets the id in the path. If that is not the id of the request to answer with, it returns that one. */
type Action<Input> = (tx: Tx, user: Actor, id: number, input: Input) => Promise<number | void>;

export function moveRoute<Body extends z.ZodObject>(
  endpoint: MoveEndpoint<Body>,
  action: Action<z.output<Body>>,
): Route {
  return route<MoveEndpoint<z.ZodObject>>(endpoint, (call) => run(call, action, call.body as z.output<Body>));
}

/** For a move of the current job of the request in the path. */
export function jobRoute<Body extends z.ZodObject>(
  endpoint: MoveEndpoint<Body>,
  action: (tx: Tx, job: LockedJob, input: z.output<Body>) => Promise<JobChange | void>,
): Route {
  return moveRoute(endpoint, (tx, user, id, input) => moveJob(tx, user, id, (job) => action(tx, job, input)));
}

/** For a move that can place an order, and so needs the shop's ways to pay. */
export function orderingRoute<Body extends z.ZodObject>(
  endpoint: MoveEndpoint<Body>,
  action: Action<z.output<Body> & Pick<Choice, 'offered'>>,
): Route {
  return route<MoveEndpoint<z.ZodObject>>(endpoint, async (call) =>
    run(call, action, { ...(call.body as z.output<Body>), offered: await offeredWays(call) }),
  );
}

async function run<Input>(
  call: Context & { user: Actor; params: { id: number } },
  action: Action<Input>,
  input: Input,
) {
  const { user, params } = call;
  const id = await call.transaction(async (tx) => (await action(tx, user, params.id, input)) ?? params.id);
  return viewRequest(call, user, id);
}
