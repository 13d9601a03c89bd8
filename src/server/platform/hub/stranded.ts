// When a process joins or returns, a proxy sends it the requests of some connections that another still holds.
// Such a client hears but cannot speak, and would stay so until it was dropped for its silence.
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

/** Whichever process holds this connection of hers invites its client to connect again. */
export function reportStranded(scope: Scope, userId: string, key: string): Promise<void> {
  return announce(scope, stranded, { userId, keyHash: sha256(key) });
}
