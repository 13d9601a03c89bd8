// What the official client cannot be made to do: the statuses of each transport, and misbehaving.
import { once } from 'node:events';
import { get, request } from 'node:http';
import { beforeAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { DAY } from '../../../contract/rules/cairo-time.ts';
import { messageSent } from '../../features/chat/live.ts';
import { connect, eventually, hubOf, pairOn } from '../../testing/hub.ts';
import { siteForFile } from '../../testing/site.ts';
import { toFrame } from './frames.ts';
import { standardTiming } from './protocol.ts';
import { announce } from './topic.ts';

const site = siteForFile({}, { hubTiming: { ...standardTiming, poll: 1500 } });
const hello = toFrame({ protocol: 'json', version: 1 });
let hub, pair;

beforeAll(async () => {
  [hub, pair] = [await hubOf(site), await pairOn(site)];
});

const ask = (method, rest, { as = pair.customer, headers, body } = {}) =>
  fetch(hub + rest, { method, body, headers: { authorization: `Bearer ${as.token}`, ...headers } });
const statusOf = async (...call) => (await ask(...call)).status;
const negotiate = async (as) =>
  `?id=${(await (await ask('POST', '/negotiate?negotiateVersion=1', { as })).json()).connectionToken}`;

async function socketTo(query, as = pair.customer) {
  const socket = new WebSocket(`${hub}${query}&access_token=${as.token}`);
  const frames = [];
  socket.on('message', (data) => frames.push(JSON.parse(new TextDecoder().decode(data).slice(0, -1))));
  await once(socket, 'open');
  return Object.assign(socket, { frames });
}

test('negotiation needs a login and a POST, and answers in the version that it can', async () => {
  expect([await statusOf('POST', '/negotiate', { as: { token: 'x' } }), await statusOf('GET', '/negotiate')]).toEqual([
    401, 405,
  ]);
  expect(await (await ask('POST', '/negotiate?negotiateVersion=7')).json()).toMatchObject({
    negotiateVersion: 1,
    connectionToken: expect.any(String),
  });

  const old = await (await ask('POST', '/negotiate')).json();
  expect(old).not.toHaveProperty('connectionToken');
  expect(await statusOf('GET', `?id=${old.connectionId}`)).toBe(200);
  expect((await site.guest.send(`GET /api/Account/profile?access_token=${pair.customer.token}`)).statusCode).toBe(401);
});

test('long polling: an empty first poll, a replaced poll, a timeout, JSON-labelled frames, and the end', async () => {
  const id = await negotiate();
  expect([
    await statusOf('GET', ''),
    await statusOf('GET', '?id=x'),
    await statusOf('GET', id, { as: pair.worker }),
  ]).toEqual([400, 404, 404]);
  expect(await (await ask('GET', id)).text()).toBe('');
  await ask('POST', id, { body: hello, headers: { 'content-type': 'application/json' } });
  const greeting = await ask('GET', id);
  expect([await greeting.text(), greeting.headers.get('content-type')]).toEqual([
    '{}\u001e',
    'text/plain; charset=utf-8',
  ]);

  expect((await Promise.all([statusOf('GET', id), statusOf('GET', id)])).toSorted((a, b) => a - b)).toEqual([200, 204]);
  expect(await statusOf('GET', id, { headers: { accept: 'text/event-stream' } })).toBe(409);
  expect([await statusOf('DELETE', id), await statusOf('GET', id), await statusOf('POST', id)]).toEqual([
    202, 404, 404,
  ]);
});

test('a connection cannot use a second transport', async () => {
  const id = await negotiate();
  const socket = await socketTo(id);
  await expect(socketTo(id)).rejects.toThrow('409');
  expect([await statusOf('POST', id), await statusOf('GET', id), await statusOf('DELETE', id)]).toEqual([
    405, 409, 400,
  ]);
  socket.close();
});

test('a login that ends between the socket and its handshake gets no connection', async () => {
  const person = await site.logIn(pair.customer.email);
  const socket = await socketTo('?', person);
  await person.call('POST /api/Account/logout');
  socket.send(hello);
  await once(socket, 'close');
  expect(socket.frames.at(-1)).toMatchObject({ type: 7, allowReconnect: false });
});

test.each([
  ['broken JSON', '{"type":\u001e'],
  ['no type', 'null\u001e'],
  ['no arguments', toFrame({ type: 1, target: 'GetMessages' })],
  ['a message over 32 kB', 'x'.repeat(32 * 1024 + 1)],
])('%s closes only its own connection', async (_name, bad) => {
  const [socket, other] = [await socketTo('?'), await connect(site, pair.customer)];
  socket.send(hello + bad);
  expect((await once(socket, 'close'))[0]).toBe(1000);
  expect(socket.frames).toMatchObject([{}, { type: 7, error: expect.any(String) }]);
  expect(await other.say(pair.customerChat, 'لسه هنا')).toMatchObject({ content: 'لسه هنا' });
});

/** Each opens a connection that reads nothing, and gives a way to send on it. */
const slowReaders = {
  async WebSockets(id, as) {
    const socket = await socketTo(id, as);
    socket.pause();
    return async (frames) => socket.send(frames);
  },
  async ServerSentEvents(id, as) {
    const stream = get(`${hub}${id}&access_token=${as.token}`, { headers: { accept: 'text/event-stream' } });
    (await once(stream, 'response'))[0].on('error', () => {}).pause();
    return (body) => ask('POST', id, { as, body });
  },
  async LongPolling(id, as) {
    await ask('GET', id, { as });
    return (body) => ask('POST', id, { as, body });
  },
};

test('a client that reads nothing is disconnected, on each transport, and nobody else is', async () => {
  const { customer, worker, customerChat } = await pairOn(site);
  const [sender, listener] = [await connect(site, customer), await connect(site, worker)];
  for (let count = 0; count < 50; count += 1) await sender.say(customerChat, '€'.repeat(4000));

  const history = toFrame({ type: 1, target: 'GetMessages', arguments: [customerChat.chatId] });
  for (const open of Object.values(slowReaders)) {
    const id = await negotiate(customer);
    const send = await open(id, customer);
    await send(hello + history.repeat(30));
    await eventually(async () => expect(await statusOf('POST', id, { as: customer })).toBe(404));
  }
  await sender.say(customerChat, 'وصلت');
  await eventually(() => expect(listener.texts().at(-1)).toBe('وصلت'));
});

test('an HTTP call that offers an upgrade other than WebSocket is answered as usual', async () => {
  const headers = { connection: 'Upgrade', upgrade: 'h2c', 'content-type': 'application/json' };
  const call = request(new URL('/api/cart/quote', hub), { method: 'POST', headers }).end('{"items":[]}');
  expect((await once(call, 'response'))[0].resume().statusCode).toBe(200);
});

test('with rate limits on, an account may keep 30 connections, even if opened at once, and call one method 300 times', async () => {
  const { customer, customerChat } = await pairOn(site);
  site.app.runtime.hasRateLimits = true;
  const sockets = await Promise.all(Array.from({ length: 33 }, () => socketTo('?', customer)));
  for (const socket of sockets) socket.send(hello);
  await eventually(() => expect(sockets.filter(({ readyState }) => readyState === WebSocket.CLOSED)).toHaveLength(3));

  const { connection } = await connect(site, customer);
  const calls = await Promise.allSettled(
    Array.from({ length: 301 }, () => connection.invoke('MarkRead', customerChat.chatId, 1)),
  );
  site.app.runtime.hasRateLimits = false;
  expect(calls.filter(({ reason }) => reason?.message.startsWith('tooOften'))).toHaveLength(1);
});

test('after a delivery that failed, clients are told to refetch', async () => {
  const client = await connect(site, pair.customer);
  await announce(site.context(), messageSent, { id: 0, userIds: [pair.customer.id] });
  await eventually(() => expect(client.Refetch).toHaveLength(1));
  expect(site.errors.splice(0)).toEqual([expect.stringContaining('A live delivery failed')]);
});

test('a login that expires loses its connection', async () => {
  const { connection } = await connect(site, await site.customer());
  await site.pass(91 * DAY);
  await eventually(() => expect(connection.state).toBe('Disconnected'));
});
