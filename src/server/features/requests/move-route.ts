import type { z } from 'zod';
import type { Endpoint } from '../../../contract/endpoint.ts';
import type { ServiceRequest } from '../../../contract/requests.ts';
import type { ById } from '../../../contract/shapes.ts';
import type { Actor, Tx } from '../../platform/context.ts';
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

/** The shop's ways to pay, for a move that can place an order. */
type Offered = Pick<Choice, 'offered'>;

/** Runs an action on the request in the path, and answers with that request, or with the one whose id the action returns. */
export function moveRoute<Body extends z.ZodObject>(
  endpoint: MoveEndpoint<Body>,
  action: (tx: Tx, user: Actor, id: number, body: z.output<Body> & Offered) => Promise<number | void>,
): Route {
  return route<MoveEndpoint<z.ZodObject>>(endpoint, async (call) => {
    const { user, params, body } = call;
    const input = {
      ...(body as z.output<Body>),
      offered: 'orderPaymentMethod' in endpoint.body.shape ? await offeredMethods(call) : [],
    };
    return viewRequest(
      call,
      user,
      await call.transaction(async (tx) => (await action(tx, user, params.id, input)) ?? params.id),
    );
  });
}
