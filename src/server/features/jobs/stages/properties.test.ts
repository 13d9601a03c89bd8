// Random histories of a project. The test keeps its own books, in piastres, and works out every figure for itself.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY } from '../../../../contract/rules/cairo-time.ts';
import { toPiastres } from '../../../../contract/rules/money.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();

const BASIS_POINTS = 733;
const kinds = [
  'deliver',
  'accept',
  'sendBack',
  'silence',
  'extra',
  'declinedExtra',
  'pay',
  'undoPayment',
  'askToStop',
  'giveUp',
];
const endings = ['lastStage', 'complete', 'agreement', 'ruling', 'ruledComplete'];

const line = fc.record({
  thousandths: fc.integer({ min: 500, max: 400_000 }),
  unitPrice: fc.integer({ min: 2000, max: 9999 }),
});
const step = fc.record({ kind: fc.constantFrom(...kinds, 'deliver', 'accept', 'pay'), pick: fc.nat(999), line });
const history = fc.record({
  lines: fc.array(line, { minLength: 1, maxLength: 3 }),
  deduction: fc.constantFrom(0, 333),
  shares: fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 2, maxLength: 4 }),
  steps: fc.array(step, { minLength: 8, maxLength: 12 }),
  pick: fc.nat(999),
});

/** It is played first, and stopped by agreement. Random histories seldom earn nothing. */
const depositOnly = {
  lines: [{ thousandths: 1500, unitPrice: 3333 }],
  deduction: 0,
  shares: [1, 2],
  steps: [{ kind: 'pay', pick: 100 }],
  pick: 0,
};

const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
const costOf = ({ thousandths, unitPrice }) => Math.floor((thousandths * unitPrice + 500) / 1000);
const itemOf = ({ thousandths, unitPrice }) => ({
  title: 'بند',
  quantity: thousandths / 1000,
  unitPrice: unitPrice / 100,
});

/** What the histories have reached, so that the test cannot pass by avoiding the hard cases. */
const seen = new Set();

async function start({ lines, deduction, shares }) {
  const price = sum(lines.map(costOf)) - deduction;
  const amounts = shares.map((share) => Math.floor((price * share) / sum(shares)));
  amounts[0] += price - sum(amounts);
  const items = [...lines, { thousandths: 1000, unitPrice: -deduction }].map(itemOf);

  const [customer, worker] = [await site.customer(), await site.painter()];
  const job = await site.bookProject(customer, worker, { amounts: amounts.map((amount) => amount / 100), items });
  const stages = amounts.map((amount, index) => ({ index, amount, status: 'pending' }));
  return { customer, worker, job, stages, extras: 0, payments: [], wasDelivered: false, stopAskedBy: null };
}

const having = ({ stages }, ...statuses) => stages.filter(({ status }) => statuses.includes(status));
const earnedOf = (books) => sum(having(books, 'accepted').map(({ amount }) => amount)) + books.extras;
const paidOf = ({ payments }) => sum(payments.map(({ amount }) => amount));
const isOver = (books) => having(books, 'pending', 'delivered').length === 0;
const one = (some, pick) => some[pick % some.length];

/** Each gives false if the project is in no state for it. */
const moves = {
  async deliver(books, { pick }) {
    const stage = one(having(books, 'pending'), pick);
    return stage && (await books.job.deliver(stage.index)) && (stage.status = 'delivered');
  },
  async accept(books, { pick }) {
    const stage = one(having(books, 'delivered'), pick);
    return stage && (await books.job.acceptStage(stage.index)) && (stage.status = 'accepted');
  },
  async sendBack(books, { pick }) {
    const stage = one(having(books, 'delivered'), pick);
    if (stage) await books.customer.call(books.job.route(stage.index, 'missing'), { reason: 'ناقص' });
    return stage && (stage.status = 'pending');
  },
  async silence(books) {
    const delivered = having(books, 'delivered');
    if (delivered.length > 0) await site.pass(7 * DAY);
    for (const stage of delivered) stage.status = 'accepted';
    return delivered.length > 0;
  },
  async extra(books, { line: added, pick }, answer = 'approve') {
    const { bill } = await books.job.move(books.worker, 'extras', {
      reason: 'زيادة',
      items: [itemOf(added)],
      days: pick % 2,
    });
    await books.customer.call(`POST /api/extras/${bill.extras.at(-1).id}/${answer}`);
    if (answer === 'approve') books.extras += costOf(added);
    return true;
  },
  declinedExtra: (books, given) => moves.extra(books, given, 'decline'),
  async pay(books, { pick }) {
    const left = sum(books.stages.map(({ amount }) => amount)) + books.extras - paidOf(books);
    const amount = Math.ceil((left * (pick + 1)) / 1000);
    return amount > 0 && books.payments.push({ amount, id: await books.job.pay(amount / 100) });
  },
  async askToStop({ job, worker }) {
    return job.move(worker, 'stop');
  },
  /** Once anything has been delivered or approved, it must be refused. */
  async giveUp({ job, worker, wasDelivered, extras }) {
    if (!wasDelivered && extras === 0) return false;
    expect(await job.refusal(worker, 'give-up', { reason: 'ظرف' })).toBe('project.underWay');
    return true;
  },
  async undoPayment({ payments, customer, worker }) {
    const payment = payments.pop();
    for (const party of payment ? [worker, customer] : [])
      await party.call(`POST /api/job-payments/${payment.id}/reverse`);
    return payment;
  },
};

async function end(books, ending, pick) {
  const { job, customer } = books;
  const open = having(books, 'pending', 'delivered');
  const accepted = { agreement: [], ruling: open.filter((_, index) => (pick >> index) % 2 === 1) }[ending] ?? open;

  if (ending === 'complete') await job.move(customer, 'complete');
  else if (ending === 'agreement') await (books.stopAskedBy ? job.move(customer, 'stop') : job.stop());
  else if (ending === 'lastStage')
    for (const { index, status } of open)
      await (status === 'pending' ? job.finishStage(index) : job.acceptStage(index));
  else {
    const { stages } = await job.move(customer, 'report', { reason: 'خلاف' });
    const [{ id }] = (await site.asAdmin(`GET /api/admin/cases?sort=openedAt&order=desc`)).items;
    const acceptedStageIds = accepted.map(({ index }) => stages[index].id);
    const outcome = ending === 'ruling' ? 'cancel' : 'complete';
    await site.asAdmin(`POST /api/admin/cases/${id}/resolve`, { outcome, note: 'قرار', acceptedStageIds });
  }
  for (const stage of open) stage.status = accepted.includes(stage) ? 'accepted' : 'dropped';
  seen.add(ending);
}

const inPiastres = (figures, ...names) => Object.fromEntries(names.map((name) => [name, toPiastres(figures[name])]));

async function checkOpen(books) {
  const { bill, stages, staging } = await books.job.view();
  expect(staging.stopAskedBy).toBe(books.stopAskedBy);
  const agreed = sum(books.stages.map(({ amount }) => amount)) + books.extras;
  const paid = paidOf(books);
  expect(stages.map(({ status }) => status)).toEqual(books.stages.map(({ status }) => status));
  expect(inPiastres(bill, 'agreed', 'paid', 'remaining', 'due', 'dueBack')).toEqual({
    agreed,
    paid,
    remaining: agreed - paid,
    due: Math.max(earnedOf(books) - paid, 0),
    dueBack: 0,
  });
}

async function checkEnded(books) {
  const { job, worker, extras } = books;
  const [price, paid] = [earnedOf(books), paidOf(books)];
  const commission = Math.floor((price * BASIS_POINTS + 5000) / 10_000);
  const request = await job.view(worker);
  const unreturned = await worker.call('GET /api/job-payments/unreturned');

  expect(toPiastres((await worker.call('GET /api/Account/statistics')).totalRevenue)).toBe(price);
  expect(toPiastres((await worker.call('GET /api/Account/statement')).owed)).toBe(commission);
  expect(sum(unreturned.map(({ amount }) => toPiastres(amount)))).toBe(Math.max(paid - price, 0));
  expect(request.status).toBe(price > 0 ? 'completed' : 'cancelled');
  if (price === 0) return void seen.add('nothing earned');

  const { bill, stages } = request;
  expect(stages.map(({ status }) => status)).toEqual(books.stages.map(({ status }) => status));
  expect(inPiastres(request, 'price', 'commission')).toEqual({ price, commission });
  expect(inPiastres(bill, 'labour', 'agreed', 'total', 'paid', 'remaining', 'dueBack')).toEqual({
    labour: price - extras,
    agreed: price,
    total: price,
    paid,
    remaining: Math.max(price - paid, 0),
    dueBack: Math.max(paid - price, 0),
  });
  // The receipt's own lines, less what was dropped, make its price.
  const lines = [bill, ...bill.extras.filter(({ status }) => status === 'approved')].flatMap(({ items }) => items);
  expect(sum(lines.map(({ total }) => toPiastres(total))) - toPiastres(bill.dropped)).toBe(price);
  if (paid > price) await giveBack(books, paid - price);
}

async function giveBack({ job, worker, customer, payments }, excess) {
  let left = excess;
  for (const { id, amount } of payments) {
    const part = Math.min(amount, left);
    if (part === 0) break;
    const { bill } = await worker.call(`POST /api/job-payments/${id}/return`, { amount: part / 100 });
    const [record] = bill.payments.find((payment) => payment.id === id).returns;
    await customer.call(`POST /api/job-payments/${record.id}/confirm`);
    left -= part;
  }
  const { bill } = await job.view();
  expect([bill.paid, bill.remaining, bill.dueBack]).toEqual([bill.agreed, 0, 0]);
  seen.add('overpaid');
}

test("over any history, the receipt, the worker's revenue and the commission agree to the piastre", async () => {
  await site.asAdmin('PUT /api/admin/settings', { commissionPercent: BASIS_POINTS / 100 });
  let runs = 1;
  async function play({ steps, pick, ...quote }) {
    const books = await start(quote);
    for (const given of steps) {
      if (isOver(books)) break;
      if (!(await moves[given.kind](books, given))) continue;
      seen.add(given.kind);
      books.wasDelivered ||= given.kind === 'deliver';
      if (['askToStop', 'deliver', 'accept', 'silence', 'extra'].includes(given.kind))
        books.stopAskedBy = given.kind === 'askToStop' ? 'bookedWorker' : null;
      if (!isOver(books)) await checkOpen(books);
    }
    if (!isOver(books)) await end(books, [...endings, 'agreement', 'ruling'][(runs += 1) % 7], pick);
    // An extra's days may still be ahead of the last stage.
    if (having(books, 'dropped').length === 0) await books.job.move(books.customer, 'complete');
    await checkEnded(books);
  }

  await fc.assert(fc.asyncProperty(history, play), {
    seed: 2027,
    numRuns: 12,
    endOnFailure: true,
    examples: [[depositOnly]],
  });
  expect(seen).toEqual(new Set([...kinds, ...endings, 'overpaid', 'nothing earned']));
});
