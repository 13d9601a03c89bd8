// SignalR's framing: each message is JSON in UTF-8, and ends with this byte.
const SEPARATOR = 0x1e;

/** The client broke the protocol. It is sent this error's message, and the connection ends. */
export class ProtocolError extends Error {}

export function toFrame(message: object): string {
  return JSON.stringify(message) + String.fromCharCode(SEPARATOR);
}

/** Takes bytes as they arrive, cut anywhere, and gives each message once it is whole. */
export function createFrameReader(mostBytes: number): (chunk: Buffer) => Generator<unknown> {
  let held: Buffer = Buffer.alloc(0);

  return function* read(chunk) {
    held = held.length > 0 ? Buffer.concat([held, chunk]) : chunk;
    for (;;) {
      const end = held.indexOf(SEPARATOR);
      if ((end < 0 ? held.length : end) > mostBytes) throw new ProtocolError(`A message is over ${mostBytes} bytes.`);
      if (end < 0) return;
      const text = held.toString('utf8', 0, end);
      held = held.subarray(end + 1);
      yield parse(text);
    }
  };
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new ProtocolError('A message is not JSON.');
  }
}
