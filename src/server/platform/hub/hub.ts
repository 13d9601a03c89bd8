// A SignalR server. Features give it methods and topics, and it knows nothing else of them.
import { type Context, createContext, type Runtime } from '../context.ts';
import type { Engine } from '../db/engine.ts';
import type { Authenticate } from '../http/admit.ts';
import { type Connection, createConnections } from './connections.ts';
import { dispatcher, type Method } from './method.ts';
import { standardTiming, type Timing } from './protocol.ts';
import { stranded } from './stranded.ts';
import { CHANNEL, type Clients, type Topic } from './topic.ts';

export interface HubParts {
  path: string;
  methods: Method[];
  topics: Topic[];
  authenticate: Authenticate;
}

const MOST_PER_PERSON = 30;
const CATCH_UP_AFTER_MS = 2000;

export type Hub = ReturnType<typeof createHub>;

export function createHub(runtime: Runtime, parts: HubParts, timing: Timing = standardTiming) {
  const { path, methods, authenticate } = parts;
  const topics: Topic[] = [...parts.topics, stranded];
  const connections = createConnections(timing, {
    invoke: dispatcher(runtime, methods, authenticate),
    onOpen(connection) {
      const open = connections.of(connection.userId);
      if (runtime.hasRateLimits && open.length > MOST_PER_PERSON) open[0]?.protocol?.close('Too many connections.');
      // Check the login again: a logout just before the handshake would have found no connection to close.
      void recheck(connection);
    },
  });
  const clients: Clients = {
    ...connections,
    async recheck(userId) {
      await Promise.all(connections.of(userId).map(recheck));
    },
  };

  async function recheck({ token, protocol }: Connection): Promise<void> {
    try {
      if (!(await authenticate(createContext(runtime), token))) protocol?.close('The login has ended.');
    } catch {
      protocol?.close('The login cannot be checked.', true);
    }
  }

  let deliveries = Promise.resolve();
  let catchingUp: NodeJS.Timeout | undefined;
  /**
   * Sends events in the order in which they happened. Only the sending is serialised, and the database reads run in
   * parallel. If the reads also waited for each other, a busy process would fall ever further behind.
   */
  function inTurn(work: (context: Context, audience: Clients) => Promise<void> | void): void {
    const held: Parameters<Clients['send']>[] = [];
    const read = async () => work(createContext(runtime), { ...clients, send: (...event) => void held.push(event) });
    deliveries = Promise.all([deliveries, read().catch(onFailed)])
      .then(() => held.forEach((event) => clients.send(...event)))
      .catch(onFailed);
  }

  function onFailed(error: unknown): void {
    runtime.log.error({ err: error }, 'A live delivery failed');
    catchingUp ??= setTimeout(catchUp, CATCH_UP_AFTER_MS).unref();
  }

  function hear(payload: string): void {
    inTurn((context, audience) => {
      const [name, data] = JSON.parse(payload) as [string, unknown];
      return topics.find((topic) => topic.name === name)?.deliver(context, audience, data);
    });
  }

  function catchUp(): void {
    clearTimeout(catchingUp);
    catchingUp = undefined;
    if (connections.userIds().length === 0) return;
    for (const topic of topics) inTurn((context, audience) => topic.catchUp?.(context, audience));
  }

  return {
    path,
    timing,
    connections,
    authenticate,
    listen: (engine: Engine) => engine.listen(CHANNEL, hear, catchUp),
    async close(): Promise<void> {
      await connections.closeAll();
      await deliveries;
    },
  };
}
