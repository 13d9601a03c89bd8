import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { toFrame } from './frames.ts';
import { speakProtocol, standardTiming } from './protocol.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function speak(invoke = async () => ({ result: null })) {
  const wire = { sent: [], isClosed: false };
  const transport = {
    send: (frame) => wire.sent.push(JSON.parse(frame.slice(0, -1))),
    backlog: () => 0,
    close: () => (wire.isClosed = true),
  };
  const { receive } = speakProtocol(transport, { invoke, onOpen() {}, onClosed() {} }, standardTiming);
  return Object.assign(wire, { say: (...messages) => receive(Buffer.from(messages.map(toFrame).join(''))) });
}
const hello = { protocol: 'json', version: 1 };

test.each([[{ protocol: 'messagepack', version: 1 }], [{ protocol: 'json', version: 2 }], [{ type: 6 }]])(
  '%j is no handshake',
  (first) => {
    const wire = speak();
    wire.say(first);
    expect(wire).toMatchObject({ sent: [{ error: expect.any(String) }], isClosed: true });
  },
);

test('a handshake must come within 15 seconds', () => {
  const wire = speak();
  vi.advanceTimersByTime(14_999);
  expect(wire).toMatchObject({ sent: [], isClosed: false });
  vi.advanceTimersByTime(1);
  expect(wire.isClosed).toBe(true);
});

test('the server pings every 15 seconds, and gives up on a client only once it has pinged and stopped', () => {
  const wire = speak();
  wire.say(hello);
  vi.advanceTimersByTime(60_000);
  expect(wire).toMatchObject({ sent: [{}, { type: 6 }, { type: 6 }, { type: 6 }, { type: 6 }], isClosed: false });

  for (const _ping of [1, 2]) {
    wire.say({ type: 6 });
    vi.advanceTimersByTime(29_999);
  }
  expect(wire.isClosed).toBe(false);
  vi.advanceTimersByTime(1);
  expect([wire.isClosed, wire.sent.at(-1)]).toMatchObject([true, { type: 7, allowReconnect: true }]);
});

test('calls run in order, and only those with an id are answered', async () => {
  const done = [];
  const wire = speak(async (target, [wait]) => {
    await new Promise((resolve) => setTimeout(resolve, wait));
    return { result: done.push(target) };
  });
  wire.say(
    hello,
    { type: 1, target: 'slow', arguments: [50] },
    { type: 1, target: 'quick', arguments: [1], invocationId: 'a', headers: {}, streamIds: [] },
    { type: 5, invocationId: 'unknown' },
    { type: 4, target: 'stream', arguments: [], invocationId: 'b' },
  );
  await vi.advanceTimersByTimeAsync(100);
  expect(done).toEqual(['slow', 'quick']);
  expect(wire.sent).toEqual([
    {},
    { type: 3, invocationId: 'a', result: 2 },
    { type: 3, invocationId: 'b', error: expect.any(String) },
  ]);
});

test('a flood of calls ends the connection', () => {
  const wire = speak();
  wire.say(hello, ...Array.from({ length: 501 }, () => ({ type: 1, target: 'x', arguments: [] })));
  expect(wire.sent.at(-1)).toMatchObject({ type: 7, error: 'Too many calls are waiting.' });
});
