// 5,000 people on one process's hub, who send 200 chat messages a second between them.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import pLimit from 'p-limit';
import { anyOf } from './rig/catalogue.js';
import { median, percentile, printTable } from './rig/figures.js';
import { connectToHub } from './rig/hub-client.js';
import { addChats, addCustomers, addWorkers } from './rig/people.js';
import { createStore } from './rig/site.js';

const RUNS = 5;
const CHATS = 2500;
const PER_SECOND = 200;
const WARM_UP_SECONDS = 5;
const SECONDS = 30;
/** A message counts as lost if it has not arrived this long after the last one was sent. */
const PATIENCE_MS = 3000;

export default async function hub() {
  const runs = [];
  while (runs.length < RUNS) runs.push({ Run: String(runs.length + 1), ...(await measure()) });
  printTable(runs);
}

async function measure() {
  const store = await createStore();
  const chats = await addChats(store, await addCustomers(store, CHATS), await addWorkers(store, CHATS));
  const site = await store.serve();

  const awaited = new Map();
  let delays = [];
  let refusals = 0;
  function hear(person, event, data) {
    if (event === 'Refused') refusals += 1;
    if (event === 'ReceiveMessages') receive(person, data);
  }

  function receive(person, [{ senderId, content }]) {
    if (senderId === person.id) return;
    const sent = awaited.get(content);
    assert.equal(sent?.receiver, person, 'A message came twice, or to the wrong person');
    awaited.delete(content);
    delays.push(performance.now() - sent.dueAt);
  }

  const people = chats.flatMap(({ customer, worker }) => [customer, worker]);
  const clients = new Map(
    await pLimit(50).map(people, async (person) => [
      person,
      await connectToHub(site.url, person.token, (event, data) => hear(person, event, data)),
    ]),
  );

  /** An open loop: each delay is measured from when the message was due, even if it was sent late. */
  async function chatFor(seconds) {
    const start = performance.now();
    for (let index = 0; index < seconds * PER_SECOND; index++) {
      const dueAt = start + (index * 1000) / PER_SECOND;
      while (performance.now() < dueAt) await setTimeout(dueAt - performance.now());
      const { id, customer, worker } = anyOf(chats);
      const [sender, receiver] = index % 2 === 0 ? [customer, worker] : [worker, customer];
      const clientId = randomUUID();
      const text = `هكون عندك بعد ساعة ${clientId}`;
      awaited.set(text, { receiver, dueAt });
      clients.get(sender).invoke('SendMessage', id, sender.id, receiver.id, text, null, null, null, clientId);
    }
    await setTimeout(PATIENCE_MS);
  }

  const memories = [];
  const sampler = setInterval(() => memories.push(site.memory()), 2000);
  await chatFor(WARM_UP_SECONDS);
  // The messages table began empty, and autovacuum would take a minute to update the planner's statistics.
  await store.query('analyze');
  delays = [];
  await chatFor(SECONDS);
  clearInterval(sampler);

  const figures = {
    'Still connected': [...clients.values()].filter((client) => client.isOpen()).length.toLocaleString('en'),
    Delivered: delays.length.toLocaleString('en'),
    Refused: String(refusals),
    Lost: String(awaited.size),
    'Median, ms': median(delays),
    'p99, ms': percentile(delays, 99),
    'Most memory, MB': Math.max(...(await Promise.all(memories))),
  };

  for (const client of clients.values()) client.close();
  await site.stop();
  await store.remove();
  return figures;
}
