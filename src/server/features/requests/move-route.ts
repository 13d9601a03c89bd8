import type { z } from 'zod';
import type { Endpoint } from '../../../contract/api/endpoint.ts';
import type { ServiceRequest } from '../../../contract/api/requests/requests.ts';
import type { ById } from '../../../contract/api/shapes.ts';
import type { Actor, Context, Tx } from '../../platform/context.ts';
import { route, type Route } from '../../platform/http/route.ts';
import { offeredMethods } from '../settings/shop-settings.ts';
import type { Choice } from './order-materials.ts';
import { viewRequest } from './request-view.ts';

interface MoveEndpoint<Body extends z.ZodObject> extends Endpoint {
  access: Exclude<Endpoint['access'], 'public'>;
  params: typeof ById;
  body: Body;
  reply: typeof ServiceRequest;
}

type Action<Input> = (tx: Tx, user: Actor, id: number, input: Input) => Promise<number | void>;

/** Runs an action on the request in the path, and answers with that request, or with the one whose id the action returns. */
export function moveRoute<Body extends z.ZodObject>(
  endpoint: MoveEndpoint<Body>,
  action: Action<z.output<Body>>,
): Route {
  return route<MoveEndpoint<z.ZodObject>>(endpoint, (call) => run(call, action, call.body as z.output<Body>));
}

/** The same for a move that can place an order, and so needs the shop's ways to pay. */
export function orderingRoute<Body extends z.ZodObject>(
  endpoint: MoveEndpoint<Body>,
  action: Action<z.output<Body> & Pick<Choice, 'offered'>>,
): Route {
  return route<MoveEndpoint<z.ZodObject>>(endpoint, async (call) =>
    run(call, action, { ...(call.body as z.output<Body>), offered: await offeredMethods(call) }),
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
