// The day board's visits lie around the moment of seeding, so that it is busy at any hour.
import { after, cairoDay, cairoTime, DAY, HOUR, MINUTE } from '../../contract/rules/cairo-time.ts';
import type { LockedJob } from '../features/jobs/moves.ts';
import { arrive } from '../features/jobs/visits/arrive.ts';
import { finishVisit, setOff } from '../features/jobs/visits/report-progress.ts';
import { declineRequest } from '../features/requests/booking/decline-request.ts';
import { lockRequest } from '../features/requests/moves.ts';
import { postCall } from '../features/requests/urgent/post-call.ts';
import { alertOperator } from '../features/requests/urgent/waves.ts';
import { findTrade } from '../features/trades/queries.ts';
import { setAvailability } from '../features/workers/availability.ts';
import type { Tx } from '../platform/context.ts';
import type { Trade } from './cast.ts';
import { ago, book, play, post } from './seed-jobs.ts';
import { districtOf, type Member } from './seed-people.ts';

type Who = (mailbox: string) => Member;
type Step = 'booked' | 'onTheWay' | 'arrived' | 'finished';

const HALF_HOUR = 30 * MINUTE;

/** Cairo's plumbers and electricians have none that is under way, so that a visitor's urgent call finds them free. */
const visits: [worker: string, Trade, customer: string, task: string, price: number, inHours: number, Step][] = [
  ['emad', 'ac', 'nadia', 'شحن فريون', 800, -3, 'finished'],
  ['emad', 'ac', 'heba', 'تركيب تكييف', 900, -0.5, 'arrived'],
  ['emad', 'ac', 'amr', 'تنضيف تكييف', 300, 2.5, 'booked'],
  ['islam', 'ac', 'sherif', 'صيانة تكييف', 350, 1, 'onTheWay'],
  ['ashraf', 'electrician', 'amr', 'تركيب مروحة سقف', 250, -2.5, 'finished'],
  ['ashraf', 'electrician', 'nadia', 'تغيير برايز المطبخ', 250, 4, 'booked'],
  ['walid', 'painter', 'amr', 'دهان سقف الحمّام', 900, -1, 'arrived'],
  ['walid', 'painter', 'nadia', 'دهان باب الشقة', 450, 2, 'booked'],
  // The worker is late, and nobody has said so.
  ['sayed', 'builder', 'amr', 'تركيب بلاط البلكونة', 1200, -0.5, 'booked'],
];

export async function playBoard(tx: Tx, who: Who): Promise<void> {
  const lastHalfHour = new Date(Math.floor(tx.now.getTime() / HALF_HOUR) * HALF_HOUR);
  for (const [workerName, trade, customerName, task, price, inHours, step] of visits) {
    const [worker, customer] = [who(workerName), who(customerName)];
    const startsAt = after(lastHalfHour, inHours * HOUR);
    const when = { serviceDate: cairoDay(startsAt), preferredTime: cairoTime(startsAt) };
    const id = await post(ago(tx, 2 * DAY), customer, trade, [task, price], when);
    await book(ago(tx, 2 * DAY - 2 * HOUR), customer, worker, id, price);

    if (step === 'onTheWay') await play(tx, worker, id, setOff, { etaMinutes: 45 });
    if (step === 'arrived' || step === 'finished') await play({ ...tx, now: startsAt }, worker, id, arriveAtDoor, {});
    if (step === 'finished') await play({ ...tx, now: after(startsAt, 2 * HOUR) }, worker, id, finishVisit, undefined);
  }
  await playUntakenCall(tx, who);
}

async function arriveAtDoor(tx: Tx, job: LockedJob): Promise<void> {
  await arrive(tx, job, {});
}

/** The one electrician who goes there has passed, and the next is out of reach. */
async function playUntakenCall(tx: Tx, who: Who): Promise<void> {
  const [customer, worker, then] = [who('heba'), who('ashraf'), ago(tx, 6 * MINUTE)];
  await setAvailability(then, worker.id, true);
  const id = await postCall(then, customer, {
    serviceId: (await findTrade(tx, 'electrician')).id,
    districtId: (await districtOf(tx, customer)).id,
    address: '12 شارع عباس العقاد، الدور التاني',
    description: 'الكهربا قاطعة في الشقة',
    paymentMethod: 'cash',
  });
  await declineRequest(ago(tx, 5 * MINUTE), worker, id, {});
  await alertOperator(tx, await lockRequest(tx, 'system', id));
}
