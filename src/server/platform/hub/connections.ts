// The connections of this process, from negotiation to their end.
import { randomUUID } from 'node:crypto';
import type { Lang } from '../../../contract/rules/lang.ts';
import { randomToken } from '../keys.ts';
import { eventFrame, type Outcome, type Protocol, speakProtocol, type Timing, type Transport } from './protocol.ts';
import type { LongPolling } from './transports.ts';

export interface Caller {
  userId: string;
  token: string;
  lang: Lang;
}

export interface Connection extends Caller {
  /** Not secret, unlike `key`. */
  id: string;
  /** The secret that its later HTTP requests send as `?id=`. */
  key: string;
  /** These are absent until it has chosen its transport. */
  protocol?: Protocol;
  isWebSocket?: boolean;
  polling?: LongPolling;
}

export type Connections = ReturnType<typeof createConnections>;

interface Handlers {
  onOpen: (connection: Connection) => void;
  invoke: (connection: Connection, target: string, args: unknown[]) => Promise<Outcome>;
}

export function createConnections(timing: Timing, { onOpen, invoke }: Handlers) {
  const byKey = new Map<string, Connection>();
  const byUser = new Map<string, Set<Connection>>();
  let isClosing = false;
  const ending = new Set<Promise<void>>();

  function remove(connection: Connection): void {
    byKey.delete(connection.key);
    const usersConnections = byUser.get(connection.userId);
    usersConnections?.delete(connection);
    if (usersConnections?.size === 0) byUser.delete(connection.userId);

    const calls = connection.protocol?.settled();
    if (calls) ending.add(calls);
    void calls?.then(() => ending.delete(calls));
  }

  const of = (userId: string) => [...(byUser.get(userId) ?? [])];

  return {
    /** A user's connections that have finished the handshake, oldest first. */
    of,
    userIds: () => [...byUser.keys()],
    has: (userId: string) => byUser.has(userId),
    find: (key: string) => byKey.get(key),

    /** Version 0 of the negotiation has no secret key. */
    add(caller: Caller, hasSecretKey = true): Connection {
      const id = randomUUID();
      const connection: Connection = { ...caller, id, key: hasSecretKey ? randomToken() : id };
      byKey.set(connection.key, connection);
      // Forget it if it never attaches: a client negotiates again for each transport that it tries.
      setTimeout(() => connection.protocol ?? remove(connection), timing.handshake).unref();
      return connection;
    },

    attach(connection: Connection, transport: Transport): Protocol {
      const handlers = {
        onOpen() {
          byUser.set(connection.userId, (byUser.get(connection.userId) ?? new Set<Connection>()).add(connection));
          onOpen(connection);
        },
        invoke: (target: string, args: unknown[]) => invoke(connection, target, args),
        onClosed: () => remove(connection),
      };
      connection.protocol = speakProtocol(transport, handlers, timing);
      // Its access check was still running when `closeAll` closed the others.
      if (isClosing) connection.protocol.close();
      return connection.protocol;
    },

    send(userIds: string[], target: string, argument?: unknown): void {
      const frame = eventFrame(target, argument);
      for (const { protocol } of userIds.flatMap(of)) protocol?.write(frame);
    },

    /** Invites every client to connect again, and lets the calls under way finish. */
    async closeAll(): Promise<void> {
      isClosing = true;
      for (const { protocol } of byKey.values()) protocol?.close(undefined, true);
      await Promise.all(ending);
    },
  };
}
