import { HttpTransportType, HubConnectionBuilder, LogLevel } from '@microsoft/signalr';
import { onTestFinished, vi } from 'vitest';

export const transports = ['WebSockets', 'ServerSentEvents', 'LongPolling'];

export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

export async function hubOf(site) {
  const { http } = site.app;
  if (!http.server.listening) await http.listen({ host: '127.0.0.1', port: 0 });
  return `http://127.0.0.1:${http.server.address().port}/hubs/chat`;
}

/** Connects the official SignalR client as one person, and records the events it receives. It stops when the test ends. */
export async function connect(site, person, transport = 'WebSockets', options = {}) {
  const connection = new HubConnectionBuilder()
    .withUrl(await hubOf(site), {
      transport: HttpTransportType[transport],
      accessTokenFactory: () => person.token,
      ...options,
    })
    .configureLogging(LogLevel.None)
    .build();
  const received = { ReceiveMessages: [], ReceiveNotification: [], ChatRead: [], Refetch: [] };
  for (const [event, list] of Object.entries(received)) connection.on(event, (argument) => void list.push(argument));
  await connection.start();
  onTestFinished(() => connection.stop());

  return {
    ...received,
    connection,
    texts: () =>
      received.ReceiveMessages.filter(Array.isArray)
        .flat()
        .map(({ content }) => content),
    say: ({ chatId, receiverId }, text, { image, lat, long, clientId, voiceNoteId } = {}) =>
      connection.invoke('SendMessage', chatId, person.id, receiverId, text, image, lat, long, clientId, voiceNoteId),
  };
}

/** A new customer and a new worker, each with their view of one chat. */
export async function pairOn(site) {
  const [customer, worker] = [await site.customer(), await site.worker()];
  const customerChat = await customer.call('POST /api/Chat/start', { receiverId: worker.id });
  return {
    customer,
    worker,
    customerChat,
    workerChat: { ...customerChat, receiverId: customer.id },
    path: `/api/Chat/conversations/${customerChat.chatId}`,
  };
}
