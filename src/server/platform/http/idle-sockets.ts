import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';

const SWEEP_MS = 100;

/**
 * Node closes only the connections that are idle when it is told to stop. One that finishes later, or that a browser
 * opened ahead of need, would hold the server for over a minute.
 */
export function dropIdleSocketsOnClose(app: FastifyInstance): void {
  const sockets = new Set<Socket>();
  app.server.on('connection', (socket: Socket) => sockets.add(socket.once('close', () => sockets.delete(socket))));

  app.addHook('preClose', (done) => {
    const sweeper = setInterval(() => {
      app.server.closeIdleConnections();
      for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
      if (sockets.size === 0) clearInterval(sweeper);
    }, SWEEP_MS).unref();
    done();
  });
}
