// One side of a chat, on the official client. It does what docs/chat.md asks of a client, and no more.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { HttpTransportType, HubConnectionBuilder, HubConnectionState, LogLevel } from '@microsoft/signalr';
import { onTestFinished } from 'vitest';

const RETRY_MS = 100;

export function openChat(url, person, { chatId, receiverId }, transport) {
  const hub = new HubConnectionBuilder()
    .withUrl(`${url}/hubs/chat`, { transport: HttpTransportType[transport], accessTokenFactory: () => person.token })
    .configureLogging(LogLevel.None)
    .build();
  const held = new Map();
  const chat = { chatId, transport, held, connections: 0, heardLive: 0, refusals: new Set(), say, close };
  let wholeUpTo = 0;
  let isClosed = false;

  async function insist(work) {
    while (!isClosed) {
      try {
        return await work();
      } catch (error) {
        const code = /^([a-z]+\.\w+): /.exec(error.message)?.[1];
        if (code) chat.refusals.add(code);
        await sleep(RETRY_MS);
      }
    }
    return undefined;
  }

  function keep(messages) {
    for (const { id, content } of messages) held.set(id, content);
  }

  /** Fetches the history backwards, from the latest message to the last point up to which it had every message. */
  async function readAgain() {
    const read = (query) => person.call(`GET /api/Chat/get-messages/${chatId}${query}`);
    const latest = await read('');
    for (let page = latest; page.length > 0; page = page[0].id > wholeUpTo ? await read(`?before=${page[0].id}`) : []) {
      keep(page);
    }
    wholeUpTo = Math.max(wholeUpTo, latest.at(-1)?.id ?? 0);
  }

  async function connect() {
    await insist(() => hub.start());
    chat.connections += 1;
    await insist(readAgain);
  }

  hub.on('ReceiveMessages', (news) => {
    if (!Array.isArray(news)) return void insist(readAgain);
    chat.heardLive += news.length;
    keep(news);
  });
  hub.on('Refetch', () => void insist(readAgain));
  hub.onclose(() => void connect());

  /** Sends until it is acknowledged, under one client id. */
  function say(text) {
    const clientId = randomUUID();
    return insist(() => {
      if (hub.state !== HubConnectionState.Connected) throw new Error('Not connected');
      return hub.invoke('SendMessage', chatId, person.id, receiverId, text, null, null, null, clientId);
    });
  }

  async function close() {
    isClosed = true;
    await hub.stop();
  }

  onTestFinished(close);
  return connect().then(() => chat);
}
