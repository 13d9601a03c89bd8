// When a process starts or comes back, the proxy may send it the HTTP requests of connections that another process
// holds. Such a client receives events but cannot send, until it times out. So we tell it to reconnect at once.
import type { Scope } from '../context.ts';
import { sha256 } from '../keys.ts';
import { announce, defineTopic } from './topic.ts';

export const stranded = defineTopic<{ userId: string; keyHash: string }>({
  name: 'stranded',
  deliver(_context, clients, { userId, keyHash }) {
    const connection = clients.of(userId).find(({ key }) => sha256(key) === keyHash);
    connection?.protocol?.close(undefined, true);
  },
});

/** Asks the process that holds this connection to make its client reconnect. */
export function reportStranded(scope: Scope, userId: string, key: string): Promise<void> {
  return announce(scope, stranded, { userId, keyHash: sha256(key) });
}
