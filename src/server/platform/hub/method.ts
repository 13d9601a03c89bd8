import type { z } from 'zod';
import type { HubCall } from '../../../contract/api/endpoint.ts';
import { type Actor, type Context, createContext, type Runtime } from '../context.ts';
import { admit, type Authenticate } from '../http/admit.ts';
import { failureOf } from '../http/envelope.ts';
import { readInput } from '../http/read-input.ts';
import type { Connection } from './connections.ts';
import { eventFrame, type Outcome } from './protocol.ts';

/** One call on the hub: its access rule has been checked, and its arguments named and cleaned. */
export interface Invoked<Args = unknown> extends Context {
  user: Actor;
  args: Args;
  /** Sends an event to the calling connection alone. */
  sendBack: (target: string, argument: unknown) => void;
}

export interface Method {
  call: HubCall;
  handle(invoked: Invoked): Promise<unknown>;
}

export function method<Call extends HubCall>(
  call: Call,
  handle: (invoked: Invoked<z.output<Call['args']>>) => Promise<unknown>,
): Method {
  return { call, handle };
}

export function dispatcher(runtime: Runtime, methods: Method[], authenticate: Authenticate) {
  const byName = new Map(methods.map((known) => [known.call.name.toLowerCase(), known]));

  return async ({ token, lang, protocol }: Connection, target: string, given: unknown[]): Promise<Outcome> => {
    const found = byName.get(target.toLowerCase());
    if (!found) return { error: 'notFound: There is no such method.' };
    const { call } = found;
    try {
      const context = createContext(runtime, lang);
      // Checked on every call, since the login can end, or its access level change, while the connection stays open.
      const user = await admit(context, call, call.name, token, authenticate);
      const named = Object.keys(call.args.shape).map((name, index) => [name, given[index]]);
      const args = readInput(call.args, Object.fromEntries(named));
      const sendBack = (event: string, argument: unknown) => protocol?.write(eventFrame(event, argument));
      return { result: (await found.handle({ ...context, user, args, sendBack })) ?? null };
    } catch (error) {
      const { statusCode, code, message } = failureOf(runtime.refusalTexts, error, lang);
      if (statusCode >= 500) runtime.log.error({ err: error, method: call.name }, 'A hub call failed');
      return { error: `${code}: ${message}` };
    }
  };
}
