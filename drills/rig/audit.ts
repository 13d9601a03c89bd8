// Compares what people were told with what the store holds, and with what reached them.
import { sql } from 'kysely';
import { expect } from 'vitest';
import { createShop } from '../../src/server/testing/shop.ts';
import { until } from './time.ts';
import { STOCK } from './traffic.ts';

const by = (key) => (a, b) => a[key] - b[key];

/** Each finds the rows that one step of an action has left without the others. */
const halfDone = {
  'an order whose lines do not make its subtotal': sql`
    select id from orders
    where subtotal is distinct from (select sum(round(price * quantity)) from order_lines where order_id = orders.id)`,
  'a line that took no stock': sql`
    select order_id from order_lines as line where not exists (
      select from stock_moves where (order_id, product_id, held_change) = (line.order_id, line.product_id, line.quantity))`,
  'a delivered order without its payment': sql`
    select id from orders where (status = 'delivered') <> exists (select from payments where order_id = orders.id)`,
  'a request, its offer and its job that disagree': sql`
    select requests.id from requests
    left join jobs on jobs.request_id = requests.id left join offers on offers.id = jobs.offer_id
    where requests.status <> coalesce(offers.status, 'pending')`,
  'a job without a visit': sql`select id from jobs where not exists (select from visits where job_id = jobs.id)`,
  'a job that its worker was not told of': sql`
    select worker_id from jobs group by worker_id
    having count(*) <> (select count(*) from notifications where user_id = worker_id and kind = 'offerAccepted')`,
  'a chat that does not name its last message': sql`
    select id from chats where last_message_id is distinct from (select max(id) from messages where chat_id = chats.id)`,
};

export async function expectNothingHalfDone(db) {
  for (const [fault, query] of Object.entries(halfDone)) expect.soft((await query.execute(db)).rows, fault).toEqual([]);
  expect.soft(await createShop({ db }).stockFaults(), 'stock that differs from its ledger').toEqual([]);
}

export async function readWrites(db) {
  const rowsOf = async (query) => (await query.execute(db)).rows;
  return {
    orders: await rowsOf(sql`
      select id, status, (
        select json_agg(json_build_object('productId', product_id, 'quantity', quantity) order by product_id)
        from order_lines where order_id = orders.id) as lines
      from orders order by id`),
    bookings: await rowsOf(sql`select request_id, offer_id from jobs order by request_id`),
    messages: await rowsOf(sql`select id, chat_id, content from messages order by id`),
  };
}

/** After the trade has stopped: the store holds each acknowledged write once, and no other. */
export async function expectExactly(db, { orders, bookings, messages }) {
  expect.soft(await readWrites(db)).toEqual({
    orders: orders.toSorted(by('id')),
    bookings: bookings.map(({ requestId, offerId }) => ({ requestId, offerId })).toSorted(by('requestId')),
    messages: messages.toSorted(by('id')),
  });

  const delivered = orders.filter(({ status }) => status === 'delivered').flatMap(({ lines }) => lines);
  for (const { productId: id } of orders[0].lines) {
    const stock = await db.selectFrom('products').select(['onShelf', 'held']).where('id', '=', id).executeTakeFirst();
    const sold = delivered.reduce((sum, { productId, quantity }) => sum + (productId === id ? quantity : 0), 0);
    expect.soft(stock).toEqual({ onShelf: STOCK - sold, held: 0 });
  }
  await expectNothingHalfDone(db);
}

/** Waits until both sides of each chat hold all of its messages. Nothing prompts them to read again. */
export function allHeard({ chats, told }) {
  return until(() => {
    for (const { chatId, held, transport } of chats) {
      const missed = told.messages.filter(({ id, ...sent }) => sent.chatId === chatId && held.get(id) !== sent.content);
      expect(missed, `messages missed over ${transport}`).toEqual([]);
    }
  }, 15_000);
}

/** Waits for the mail about each offer, which two jobs in a row bring about. */
export function allMailed({ told }, mailbox) {
  return until(() => {
    const linked = new Set(
      mailbox.mails.map(({ recipients, text }) => `${recipients[0]} ${/\/Offers\/(\d+)/.exec(text)?.[1]}`),
    );
    const unmailed = told.bookings.filter(({ email, requestId }) => !linked.has(`${email} ${requestId}`));
    expect(unmailed, 'offers that were never mailed').toEqual([]);
  }, 90_000);
}
