import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { onTestFinished } from 'vitest';

/** Stands between the site and a service on loopback. Gives the address to use in place of `url`. */
export async function wireTo(url) {
  const address = new URL(url);
  const servicePort = Number(address.port);
  const sockets = new Set();
  let isHanging = false;

  const server = createServer((socket) => {
    sockets.add(socket.on('error', () => {}).once('close', () => sockets.delete(socket)));
    if (isHanging) socket.resume().once('end', () => (wire.givenUp += 1));
    else pipeline(socket, connect(servicePort, '127.0.0.1'), socket, () => {});
  });
  const listen = (port) => once(server.listen(port, '127.0.0.1'), 'listening');
  await listen(0);
  const { port } = server.address();
  address.port = port;

  async function open() {
    if (!server.listening) await listen(port);
  }

  const wire = {
    url: address.href.replace(/\/$/, ''),
    /** How many unanswered connections the site has closed. */
    givenUp: 0,
    /** Connections are cut, and new ones refused. */
    down() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
    /** Connections are taken and never answered. */
    hang() {
      isHanging = true;
      for (const socket of sockets) socket.unpipe();
      return open();
    },
    mend() {
      isHanging = false;
      for (const socket of sockets) socket.destroy();
      return open();
    },
  };
  onTestFinished(() => wire.down());
  return wire;
}
