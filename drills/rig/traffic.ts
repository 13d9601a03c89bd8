// Users who order, book and chat without a pause, with a record of every write that the site acknowledged.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { pairOn, transports } from '../../src/server/testing/hub.ts';
import { delivery } from '../../src/server/testing/shop.ts';
import { openChat } from './chatter.ts';
import { Unanswered } from './http.ts';
import { until } from './time.ts';

export const STOCK = 1_000_000;
const RETRY_MS = 100;
const TYPING_MS = 50;

/** A customer and a worker for each transport, or several. */
export async function startTraffic(site, { pairsEach = 1 } = {}) {
  const admin = await site.admin();
  const products = [];
  for (const costPrice of [10, 25.5]) products.push(await site.product({ costPrice, availableQuantity: STOCK }));
  const pairs = [];
  for (const transport of transports) {
    for (let count = 0; count < pairsEach; count += 1) pairs.push({ ...(await pairOn(site)), transport });
  }
  const chats = await Promise.all(
    pairs.map(({ customer, worker, customerChat, workerChat, transport }) =>
      Promise.all([
        openChat(site.url, customer, customerChat, transport),
        openChat(site.url, worker, workerChat, transport),
      ]),
    ),
  );

  const told = { orders: [], bookings: [], messages: [] };
  /** The calls that got no answer or a 5xx, by what they got. */
  const setbacks = {};
  let isStopping = false;
  let isAbandoned = false;
  let failure;

  /** Calls until it is answered, under one idempotency key, as the web app does. */
  async function insist(person, route, body?) {
    const headers = { 'idempotency-key': randomUUID() };
    for (let tries = 0; !isAbandoned; tries += 1) {
      const answer = await person.send(route, body, headers).catch((error) => {
        if (error instanceof Unanswered) return { code: 'unanswered' };
        throw error;
      });
      // An order's move takes no idempotency key. If an unanswered try succeeded, the repeat is refused, and the audit
      // checks that the move was made.
      if (answer.success || (tries > 0 && answer.code === 'order.wrongState')) return answer.data;
      if (answer.statusCode < 500) throw new Error(`${route} was refused: ${JSON.stringify(answer)}`);
      const kind = answer.code ?? String(answer.statusCode);
      setbacks[kind] = (setbacks[kind] ?? 0) + 1;
      await sleep(RETRY_MS);
    }
    throw new Error('The drill has ended');
  }

  const linesFor = (turn) => products.map(({ id }, index) => ({ productId: id, quantity: 1 + ((turn + index) % 3) }));

  /** Each order is then cancelled or delivered, so that stock moves in every way. */
  async function follow(buyer, id, lines) {
    const order = { id, lines, status: id % 2 === 0 ? 'cancelled' : 'delivered' };
    told.orders.push(order);
    if (order.status === 'cancelled') return insist(buyer, `POST /api/orders/${id}/cancel`);
    await insist(admin, `POST /api/admin/orders/${id}/ship`);
    return insist(admin, `POST /api/admin/orders/${id}/deliver`);
  }

  async function shop({ customer }, turn) {
    const items = linesFor(turn);
    await insist(customer, 'POST /api/cart/add-multiple', { items });
    await follow(customer, (await insist(customer, 'POST /api/orders', delivery)).id, items);
  }

  /** With materials, so that one accept writes a job, an order and stock. */
  async function hire({ customer, worker }, turn) {
    const materials = linesFor(turn);
    const { id } = await insist(customer, 'POST /api/requests', site.requestForm());
    const offer = await insist(worker, `POST /api/requests/${id}/offers`, { message: 'أقدر أجي', materials });
    const { orderId } = await insist(customer, `POST /api/offers/${offer.id}/accept`, {
      price: offer.price,
      paymentMethod: 'cash',
      materialProductIds: products.map((product) => product.id),
    });
    told.bookings.push({ requestId: id, offerId: offer.id, email: customer.email });
    await follow(customer, orderId, materials);
  }

  async function talk(chat, turn) {
    const content = `رسالة ${turn}`;
    told.messages.push({ id: (await chat.say(content)).id, chatId: chat.chatId, content });
    await sleep(TYPING_MS);
  }

  async function repeat(act, who) {
    for (let turn = 0; !isStopping; turn += 1) await act(who, turn);
  }
  const running = Promise.all([
    ...pairs.flatMap((pair) => [repeat(shop, pair), repeat(hire, pair)]),
    ...chats.flat().map((chat) => repeat(talk, chat)),
  ]).catch((error) => void (failure = error));
  onTestFinished(() => void (isStopping = isAbandoned = true));

  return {
    told,
    setbacks,
    chats: chats.flat(),

    /** Waits until one more order, accept and message have been acknowledged. Gives the milliseconds. */
    async goesOn() {
      const before = Object.values(told).map(({ length }) => length);
      const took = await until(() => {
        if (!failure) Object.values(told).forEach(({ length }, index) => expect(length).toBeGreaterThan(before[index]));
      });
      if (failure) throw failure;
      return took;
    },

    /** Waits until each side of each chat has heard, live, a message that is sent from now on. Gives the milliseconds. */
    everyoneHears() {
      // Each of the two may have one on its way.
      const before = chats.flat().map(({ heardLive }) => heardLive + 2);
      return until(() =>
        chats
          .flat()
          .forEach(({ heardLive, transport }, at) =>
            expect(heardLive, `over ${transport}`).toBeGreaterThan(before[at]),
          ),
      );
    },

    /** Lets each user finish the call under way. */
    async stop() {
      isStopping = true;
      await running;
      if (failure) throw failure;
    },

    summary: () => `${told.orders.length} orders, ${told.bookings.length} accepts and ${told.messages.length} messages`,
  };
}
