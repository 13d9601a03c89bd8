// One conversation in SignalR's JSON hub protocol, over any transport.
import { z } from 'zod';
import { limits } from '../../../contract/rules/limits.ts';
import { createFrameReader, ProtocolError, toFrame } from './frames.ts';

export interface Transport {
  /** Send only whole messages: the official client throws on a partial one. */
  send(frame: string): void;
  /** How many sent bytes the client has not yet read. */
  backlog(): number;
  /** With `isAbrupt`, whatever is unsent is dropped. */
  close(isAbrupt: boolean): void;
}

/** In milliseconds. These are ASP.NET's, which clients expect. */
export const standardTiming = { ping: 15_000, silence: 30_000, handshake: 15_000, poll: 90_000 };
export type Timing = typeof standardTiming;

export type Outcome = { result: unknown } | { error: string };

interface Handlers {
  onOpen(): void;
  /** Never rejects. */
  invoke(target: string, args: unknown[]): Promise<Outcome>;
  onClosed(): void;
}

const INVOCATION = 1;
const COMPLETION = 3;
const STREAM_INVOCATION = 4;
const PING = 6;
const CLOSE = 7;

/** Enough for several full chat histories of the longest messages. */
const MOST_BACKLOG = 2 * 1024 * 1024;
const MOST_WAITING_CALLS = 500;

const Handshake = z.object({ protocol: z.string(), version: z.int() });
const Typed = z.object({ type: z.int() });
const Invocation = z.object({
  target: z.string(),
  arguments: z.array(z.unknown()),
  invocationId: z.string().nullish(),
});

export type Protocol = ReturnType<typeof speakProtocol>;

export function speakProtocol(transport: Transport, handlers: Handlers, timing: Timing) {
  const readFrames = createFrameReader(limits.hubMessageBytes);
  let state: 'greeting' | 'open' | 'closed' = 'greeting';
  let calls = Promise.resolve();
  let waitingCalls = 0;
  let isDismissed = false;
  let pinger: NodeJS.Timeout | undefined;
  let silence: NodeJS.Timeout | undefined;
  const handshake = setTimeout(() => close('No handshake arrived.'), timing.handshake);

  function write(frame: string): void {
    if (state !== 'open') return;
    if (transport.backlog() > MOST_BACKLOG) {
      isDismissed = true;
      return end(true);
    }
    transport.send(frame);
    pinger?.refresh();
  }

  function end(isAbrupt: boolean): void {
    if (state === 'closed') return;
    state = 'closed';
    for (const timer of [handshake, pinger, silence]) clearTimeout(timer);
    transport.close(isAbrupt);
    handlers.onClosed();
  }

  function close(error?: string, allowReconnect = false): void {
    isDismissed = true;
    if (state === 'greeting' && error) transport.send(toFrame({ error }));
    write(toFrame({ type: CLOSE, error, allowReconnect }));
    end(false);
  }

  function greet(message: unknown): void {
    const { protocol, version } = check(Handshake, message);
    if (protocol.toLowerCase() !== 'json' || version !== 1) throw new ProtocolError('Only JSON, version 1, is spoken.');
    clearTimeout(handshake);
    state = 'open';
    pinger = setInterval(() => write(toFrame({ type: PING })), timing.ping);
    write(toFrame({}));
    handlers.onOpen();
  }

  function take(message: unknown): void {
    const { type } = check(Typed, message);
    if (type === CLOSE) end(false);
    // The silence timeout starts with the client's first ping, since a long-polling client sends none.
    if (type === PING) silence ??= setTimeout(() => close('The client fell silent.', true), timing.silence);
    if (type !== INVOCATION && type !== STREAM_INVOCATION) return;

    const { target, arguments: args, invocationId } = check(Invocation, message);
    if ((waitingCalls += 1) > MOST_WAITING_CALLS) throw new ProtocolError('Too many calls are waiting.');
    // One after another, so that messages keep their order.
    calls = calls.then(async () => {
      if (isDismissed) return;
      const outcome = type === INVOCATION ? await handlers.invoke(target, args) : { error: 'Streams are not offered.' };
      waitingCalls -= 1;
      if (typeof invocationId === 'string') write(toFrame({ type: COMPLETION, invocationId, ...outcome }));
    });
  }

  return {
    close,
    /** Takes an encoded frame, so that an event is encoded once for all its connections. */
    write,
    /** The transport has gone. */
    lose: () => end(true),
    /**
     * Resolves once the received calls are done. They run even if the client has left, but not if we closed the
     * connection.
     */
    settled: () => calls,

    receive: (chunk: Buffer): void => {
      if (state === 'closed') return;
      silence?.refresh();
      try {
        for (const message of readFrames(chunk)) {
          if (state === 'open') take(message);
          else if (state === 'greeting') greet(message);
        }
      } catch (error) {
        if (!(error instanceof ProtocolError)) throw error;
        close(error.message);
      }
    },
  };
}

export function eventFrame(target: string, argument: unknown): string {
  return toFrame({ type: INVOCATION, target, arguments: argument === undefined ? [] : [argument] });
}

function check<Message>(schema: z.ZodType<Message>, message: unknown): Message {
  const { data } = schema.safeParse(message);
  if (!data) throw new ProtocolError('A message is malformed.');
  return data;
}
