// Two clerks on one request get one result. The request's lock makes them take turns, and its version stops the second.
import type { Actor, Scope, Tx } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { type LockedRequest, lockRequest } from '../requests/moves.ts';
import type { RequestRow } from '../requests/request-rows.ts';
import { readTimeline } from '../timeline/queries.ts';

/** Every action of the staff is on the timeline. A customer's edit is not, but changes the terms or the price. */
export async function readVersion(scope: Scope, { id, termsVersion, price }: RequestRow): Promise<string> {
  const events = await readTimeline(scope, id);
  return [events.length, termsVersion, price].join('.');
}

/** Locks a request for a clerk, and refuses if it is no longer as the clerk saw it. */
export async function lockAsSeen(tx: Tx, clerk: Actor, id: number, seen: string | undefined): Promise<LockedRequest> {
  const request = await lockRequest(tx, clerk, id);
  if (seen === undefined || seen === (await readVersion(tx, request))) return request;

  const unseen = (await readTimeline(tx, id)).slice(Number.parseInt(seen));
  const name = unseen.findLast(({ clerkName }) => clerkName)?.clerkName;
  throw name ? new Refusal('dispatch.otherClerk', { values: { name } }) : new Refusal('dispatch.changed');
}
