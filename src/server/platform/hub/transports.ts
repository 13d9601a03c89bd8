// The three transports that carry messages from the server to the client.
import type { ServerResponse } from 'node:http';
import type { WebSocket } from 'ws';
import type { Timing, Transport } from './protocol.ts';

/** Any other code is an error to clients. */
const NORMAL_CLOSURE = 1000;
const UNCACHED = { 'cache-control': 'no-cache,no-store' };
/** How long the final message gets to be sent before the socket is destroyed. */
const GOODBYE_MS = 2000;

export function overWebSocket(socket: WebSocket): Transport {
  return {
    send: (frame) => socket.send(frame),
    backlog: () => socket.bufferedAmount,
    close(isAbrupt) {
      if (isAbrupt) return socket.terminate();
      socket.close(NORMAL_CLOSURE);
      setTimeout(() => socket.terminate(), GOODBYE_MS).unref();
    },
  };
}

export function overEventStream(response: ServerResponse): Transport {
  // `x-accel-buffering` tells nginx not to buffer the stream.
  response.writeHead(200, {
    ...UNCACHED,
    'content-type': 'text/event-stream',
    'x-accel-buffering': 'no',
    connection: 'close',
  });
  // Firefox opens a stream only once something has come.
  response.write(':\r\n');
  return {
    send: (frame) => void response.write(`data: ${frame}\r\n\r\n`),
    backlog: () => response.writableLength,
    close(isAbrupt) {
      if (isAbrupt) return void response.destroy();
      response.end();
      setTimeout(() => response.destroy(), GOODBYE_MS).unref();
    },
  };
}

export type LongPolling = ReturnType<typeof overLongPolling>;

/** `first` is answered at once, since the client waits for that before its handshake. */
export function overLongPolling(first: ServerResponse, timing: Timing, onLost: () => void) {
  let queued = '';
  let waiting: ServerResponse | undefined = first;
  let timer: NodeJS.Timeout | undefined;

  function after(milliseconds: number, work: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(work, milliseconds);
  }

  /** 204 tells a poll that it is the last, or has been replaced. */
  function answer(status: 200 | 204): void {
    if (!waiting) return;
    waiting.writeHead(status, { ...UNCACHED, 'content-type': 'text/plain; charset=utf-8' }).end(queued);
    queued = '';
    waiting = undefined;
    after(timing.silence, onLost);
  }

  answer(200);
  return {
    send(frame: string): void {
      // Answer in a microtask, so that the other frames sent in this tick go in the same response.
      if (!queued) queueMicrotask(() => queued && answer(200));
      queued += frame;
    },
    backlog: () => queued.length,
    close(isAbrupt: boolean): void {
      if (isAbrupt) queued = '';
      waiting?.setHeader('connection', 'close');
      answer(queued ? 200 : 204);
      clearTimeout(timer);
    },

    poll(response: ServerResponse): void {
      answer(204);
      waiting = response;
      response.once('close', () => {
        if (waiting !== response) return;
        waiting = undefined;
        after(timing.silence, onLost);
      });
      if (queued) answer(200);
      else after(timing.poll, () => answer(200));
    },
  };
}
