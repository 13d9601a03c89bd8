// A minimal SignalR client for chat. Five thousand official clients would cost more to run than the server does.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { WebSocket } from 'ws';

const SEPARATOR = '\u001e';
const INVOCATION = 1;
const COMPLETION = 3;
const PING = 6;
const PING_MS = 15_000;

const decoder = new TextDecoder();

export async function connectToHub(url, token, onEvent) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/hubs/chat?access_token=${token}`);
  const write = (message) => socket.send(JSON.stringify(message) + SEPARATOR);
  await once(socket, 'open');
  write({ protocol: 'json', version: 1 });
  assert.equal(String((await once(socket, 'message'))[0]), `{}${SEPARATOR}`);

  socket.on('message', (data) => {
    for (const frame of decoder.decode(data).split(SEPARATOR).slice(0, -1)) {
      const { type, target, arguments: args, error } = JSON.parse(frame);
      if (type === INVOCATION) onEvent(target, ...args);
      if (type === COMPLETION && error) onEvent('Refused', error);
    }
  });
  const pinger = setInterval(() => write({ type: PING }), PING_MS);
  let calls = 0;

  return {
    invoke: (target, ...args) => write({ type: INVOCATION, invocationId: String(calls++), target, arguments: args }),
    isOpen: () => socket.readyState === WebSocket.OPEN,
    close() {
      clearInterval(pinger);
      socket.terminate();
    },
  };
}
