import { sql } from 'kysely';
import type { Context, Scope } from '../context.ts';
import { type Blanks, precompile } from '../db/precompile.ts';
import type { Connections } from './connections.ts';

export const CHANNEL = 'hub';

export type Clients = Pick<Connections, 'has' | 'of' | 'userIds' | 'send'> & {
  /** Closes those of this person's connections whose logins have ended. */
  recheck(userId: string): Promise<void>;
};

/** A kind of event that every process receives through PostgreSQL, and passes on to its own connections. */
export interface Topic<Data = unknown> {
  name: string;
  deliver(context: Context, clients: Clients, data: Data): Promise<void> | void;
  /** Runs when events may have been missed, such as after a database outage. */
  catchUp?(context: Context, clients: Clients): Promise<void> | void;
}

export function defineTopic<Data>(topic: Topic<Data>): Topic<Data> {
  return topic;
}

const publish = precompile((_db, { news }: Blanks<{ news: string }>) => sql`select pg_notify(${CHANNEL}, ${news})`);

/**
 * Delivered only if the transaction commits, and in commit order. Put only ids in `data`: PostgreSQL allows 8,000
 * bytes.
 */
export async function announce<Data>(scope: Scope, topic: Topic<Data>, data: Data): Promise<void> {
  await publish(scope, { news: JSON.stringify([topic.name, data]) });
}
