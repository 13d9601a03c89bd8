// The demo's jobs are played through the real actions, with the clock set back, so they obey every rule.
import type { Wanted } from '../../contract/api/cart/cart.ts';
import type { RequestForm } from '../../contract/api/requests/requests.ts';
import { addDays, after, cairoDay, DAY, HOUR, MINUTE } from '../../contract/rules/cairo-time.ts';
import { paymentMethods } from '../../contract/rules/money.ts';
import { confirmPayment } from '../features/jobs/payments/answer-payment.ts';
import { recordPayment } from '../features/jobs/payments/record-payment.ts';
import { completeJob } from '../features/jobs/endings/complete-job.ts';
import type { JobChange, LockedJob } from '../features/jobs/moves.ts';
import { moveJob } from '../features/requests/booking/follow-job.ts';
import { cancelRequest } from '../features/requests/cancel-request.ts';
import { acceptOffer } from '../features/requests/offers/accept-offer.ts';
import { makeOffer } from '../features/requests/offers/make-offer.ts';
import { postRequest } from '../features/requests/posting/post-request.ts';
import type { Tx } from '../platform/context.ts';
import type { FileStore } from '../platform/files/file-store.ts';
import { tasks, type Trade, type Tradesman } from './cast.ts';
import type { Member } from './seed-people.ts';
import { playRating, playVisit, stories } from './seed-ratings.ts';

const HISTORY = 170 * DAY;

export function ago(tx: Tx, milliseconds: number): Tx {
  return { ...tx, now: after(tx.now, -milliseconds) };
}

/** Makes a move on the job of a request. */
export function play<Input>(
  tx: Tx,
  user: Member,
  requestId: number,
  action: (tx: Tx, job: LockedJob, input: Input) => Promise<JobChange | void>,
  input: Input,
): Promise<void> {
  return moveJob(tx, user, requestId, (job) => action(tx, job, input));
}

function nth<Item>(items: readonly Item[], index: number): Item {
  const item = items[index % items.length];
  if (item === undefined) throw new Error('The demo has nothing to choose from');
  return item;
}

export function post(
  tx: Tx,
  customer: Member,
  trade: Trade,
  [description, price]: [string, number],
  { inDays = 1, ...more }: Partial<RequestForm> & { inDays?: number } = {},
): Promise<number> {
  const { name: userName, phone, city, area } = customer;
  const when = { serviceDate: addDays(cairoDay(tx.now), inDays), preferredTime: '14:00' };
  return postRequest(tx, customer, {
    userName,
    phone,
    city,
    area,
    serviceName: trade,
    description,
    price,
    minRating: 1,
    maxRating: 5,
    ...when,
    ...more,
  });
}

export async function book(
  tx: Tx,
  customer: Member,
  worker: Member,
  requestId: number,
  price: number,
  { turn = 0, materials = [] }: { turn?: number; materials?: Wanted[] } = {},
): Promise<void> {
  const offerId = await makeOffer(ago(tx, HOUR), worker, requestId, {
    message: 'تمام، أقدر أجيلك في الميعاد.',
    price,
    materials,
    warrantyDays: 30,
  });
  await acceptOffer(tx, customer, offerId, {
    price,
    paymentMethod: nth([...paymentMethods, 'cash', 'cash'], turn),
    materialProductIds: materials.map(({ productId }) => productId),
    offered: ['cash'],
  });
}

export async function pay(tx: Tx, customer: Member, worker: Member, requestId: number, amount: number): Promise<void> {
  await play(tx, customer, requestId, recordPayment, { amount });
  const { id } = await tx.db
    .selectFrom('jobPayments')
    .select('id')
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirstOrThrow();
  await confirmPayment(tx, worker, id, {});
}

/** Spreads the workers' completed jobs over the past months, more of them lately, and plays them oldest first. */
export async function playHistory(
  tx: Tx,
  files: FileStore,
  workers: Member<Tradesman>[],
  customers: Member[],
): Promise<void> {
  const jobs = workers.flatMap((worker, place) =>
    Array.from({ length: worker.pastJobs }, (_, index) => ({
      worker,
      index,
      turn: place + index,
      age: HOUR + HISTORY * (index / worker.pastJobs) ** 1.3 + place * 19 * HOUR,
    })),
  );

  for (const { worker, index, turn, age } of jobs.toSorted((a, b) => b.age - a.age)) {
    const done = ago(tx, age);
    const customer = nth(
      customers.filter(({ city }) => city === worker.city),
      turn,
    );
    const task = nth(tasks[worker.trade], index + Math.floor(turn / 3));
    const story = nth(stories, turn);
    const price = task[1] + 50 * (turn % 3);

    const requestId = await post(ago(done, 2 * DAY), customer, worker.trade, task, { preferredTime: '10:00' });
    const untilFirstOffer = (5 + ((turn * 17) % 55)) * MINUTE;
    await book(ago(done, 2 * DAY - HOUR - untilFirstOffer), customer, worker, requestId, price - (story.extra ?? 0), {
      turn,
    });
    const job = { requestId, customer, worker, story };
    await playVisit(done, job);
    await play(done, customer, requestId, completeJob, undefined);
    // The latest are the ones that a visitor opens.
    if (index < 3) await pay(done, customer, worker, requestId, price);
    const hasPhotos = index === 0 && worker === workers.find(({ trade }) => trade === worker.trade);
    await playRating(done, job, hasPhotos ? files : undefined);

    if (turn % 7 === 3) {
      const droppedId = await post(ago(done, DAY), customer, worker.trade, nth(tasks[worker.trade], turn));
      await cancelRequest(done, customer, droppedId, { reason: 'المشكلة اتحلّت' });
    }
  }
}
