import { IncomingMessage } from 'node:http';

const asked = new WeakSet<IncomingMessage>();

/**
 * Once a server listens for upgrades, Node hands it every request with an `Upgrade` header, without its body.
 * Java's client and `curl --http2` put `Upgrade: h2c` on ordinary calls, which must stay ordinary.
 */
export class WebSocketOnlyUpgrades extends IncomingMessage {
  get upgrade(): boolean {
    return asked.has(this) && this.method === 'GET' && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(isAsked: boolean | null) {
    if (isAsked) asked.add(this);
    else asked.delete(this);
  }
}
