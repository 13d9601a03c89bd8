import { sql } from 'kysely';
import { DAY, HOUR, MINUTE } from '../../contract/rules/cairo-time.ts';
import { demoPassword } from '../../contract/rules/demo-logins.ts';
import { hashPassword } from '../features/accounts/passwords.ts';
import { addFavouriteWorker } from '../features/favourites/favourite-workers.ts';
import { askExtra } from '../features/jobs/bill/ask-extra.ts';
import { reportProblem } from '../features/jobs/cases/open-case.ts';
import { finishVisit } from '../features/jobs/visits/report-progress.ts';
import { addPhoto, photos } from '../features/media/photos.ts';
import { updateMessagingSettings } from '../features/messaging/settings.ts';
import { makeOffer } from '../features/requests/offers/make-offer.ts';
import { updateSettings } from '../features/settings/update-settings.ts';
import type { Context, Scope, Tx } from '../platform/context.ts';
import type { FileStore } from '../platform/files/file-store.ts';
import { applicant, customers, idleCustomer, type Tradesman, workers } from './cast.ts';
import { leakingTap } from './pictures.ts';
import { fillPortfolios, playPortfolios } from './portfolios/seed-portfolios.ts';
import { saveAddresses } from './seed-addresses.ts';
import { playBoard } from './seed-board.ts';
import { playBookings } from './seed-bookings.ts';
import { playCaller } from './seed-caller.ts';
import { feedCalculators } from './shop/seed-calculators.ts';
import { playChats } from './seed-chats.ts';
import { playSettlements, sendLateReceipt } from './seed-commission.ts';
import { leaveNotes, playConsole } from './seed-console.ts';
import { offerCoupons } from './shop/seed-coupons.ts';
import { playWorkersDay } from './seed-day.ts';
import { enrolCarpenter } from './seed-enrolment.ts';
import { stockRanges } from './shop/seed-families.ts';
import { playHomeLog } from './seed-home-log.ts';
import { giveHours } from './seed-hours.ts';
import { ago, book, pay, play, playHistory, post } from './seed-jobs.ts';
import { openMenu } from './seed-menu.ts';
import { giveLoginNumbers } from './seed-numbers.ts';
import { playOpenOrders, playPastOrders } from './shop/seed-orders.ts';
import { districtOf, type Member, setReaches, startPeople } from './seed-people.ts';
import { setDeliveryFees } from './shop/seed-delivery-fees.ts';
import { priceShop } from './shop/seed-prices.ts';
import { playProjects } from './seed-projects.ts';
import { sellByMeasure } from './shop/seed-quantities.ts';
import { playRuns } from './shop/seed-runs.ts';
import { openShop } from './shop/seed-shop.ts';
import { scheduleDeliveries } from './shop/seed-slots.ts';
import { playVisits } from './seed-visits.ts';

/** Fills an empty store in one transaction, so that an interrupted first start leaves it empty, to be seeded again. */
export async function seedDemo(context: Context): Promise<void> {
  if (await isSeeded(context)) return;
  const passwordHash = await hashPassword(demoPassword);

  await context.transaction(async (tx) => {
    await sql`select pg_advisory_xact_lock(hashtext('demo_seed'))`.execute(tx.db);
    // Another process may have seeded it meanwhile.
    if (await isSeeded(tx)) return;

    // Past events queue no tasks, so they send no push or mail.
    const past: Tx = { ...tx, enqueue: () => Promise.resolve() };
    const opening = ago(past, 200 * DAY);
    const people = await startPeople(opening, context.files, passwordHash);
    await updateSettings(opening, people.admin, {
      contactPhone: '01000000000',
      contactWhatsapp: '+201000000000',
      contactEmail: 'hello@example.com',
    });
    // No quiet hours, so that a visitor sees the phone messages at any hour.
    await updateMessagingSettings(opening, people.admin, { quietFrom: 0, quietUntil: 0 });

    const householders: Member[] = [];
    const tradesmen: Member<Tradesman>[] = [];
    for (const customer of customers) householders.push(await people.addCustomer(opening, customer));
    for (const worker of workers) tradesmen.push(await people.addWorker(opening, worker));
    const who = finderOf([...householders, ...tradesmen]);
    const shop = { admin: people.admin, who, idOf: await openShop(opening, context.files, people.admin) };
    await stockRanges(opening, context.files, people.admin, shop.idOf);
    await feedCalculators(opening, context.files, people.admin, shop.idOf);
    await setDeliveryFees(opening, people.admin);
    await openMenu(opening, people.admin, shop.idOf);
    await offerCoupons(opening, people.admin);
    // A job keeps the commission rate of the day it was booked. So past jobs fill the statements, though the rate then
    // returns to a new store's zero.
    await updateSettings(opening, people.admin, { commissionPercent: 5 });
    await playHistory(past, context.files, tradesmen, householders);
    // After the past jobs, which are with customers all over each worker's governorate.
    await setReaches(past, tradesmen);
    await giveHours(past, tradesmen);
    await fillPortfolios(past, context.files, who);
    await playSettlements(past, people.admin, tradesmen);
    await updateSettings(past, people.admin, { commissionPercent: 0 });
    await playPastOrders(past, shop);
    await playHomeLog(past, shop);
    await playProjects(past, context.files, shop);
    await tx.db.deleteFrom('notifications').execute();

    await priceShop(tx, people.admin, shop.idOf);
    await saveAddresses(tx, who('customer'));
    await scheduleDeliveries(tx, people.admin);
    await playOpenOrders(tx, context.files, shop);
    await playVisits(tx, who);
    await playWorkersDay(tx, who);
    await playPresent(tx, context.files, shop);
    await playBookings(tx, people.admin, who);
    await playBoard(tx, who);
    await sellByMeasure(tx, shop);
    await playRuns(past, shop);
    await playChats(tx, context.files, who);
    await playConsole(tx, context.files, who);
    await playPortfolios(tx, context.files, who);
    await people.sendFace(ago(tx, 2 * HOUR), who('islam'));
    await sendLateReceipt(tx, context.files, who('emad'));
    await leaveNotes(tx, people.admin, who);
    await giveLoginNumbers(tx, who, await people.addCustomer(opening, idleCustomer));
    await playCaller(tx, people.support, who('mostafa'));
    await enrolCarpenter(tx, context.files, people.admin);
    await people.sendFace(ago(tx, 5 * HOUR), await people.addApplicant(ago(tx, 5 * HOUR), applicant));
  });
}

async function isSeeded({ db }: Scope): Promise<boolean> {
  return (await db.selectFrom('workers').select('userId').limit(1).executeTakeFirst()) !== undefined;
}

function finderOf(members: Member[]): (mailbox: string) => Member {
  return (mailbox) => {
    const member = members.find(({ email }) => email === `${mailbox}@example.com`);
    if (!member) throw new Error(`The demo has no ${mailbox}`);
    return member;
  };
}

/** Leaves something for each of the three demo logins to act on. */
async function playPresent(
  tx: Tx,
  files: FileStore,
  { who, idOf }: { who: (mailbox: string) => Member; idOf: (art: string) => number },
): Promise<void> {
  const need = (art: string, quantity = 1) => ({ productId: idOf(art), quantity });
  async function photosFor({ id }: Member): Promise<number[]> {
    const photo = await photos.prepare(tx, await leakingTap(), 'file');
    for (const { path, content } of photo.files) await files.write(path, content);
    return [(await addPhoto(tx, id, photo.key)).id];
  }
  /** A few streets from the centre of the customer's district. */
  async function pinOf(member: Member) {
    const { lat, long } = await districtOf(tx, member);
    return { lat: Number((lat + 0.003).toFixed(5)), long: Number((long + 0.002).toFixed(5)) };
  }
  const [customer, worker] = [who('customer'), who('worker')];

  const disputed = await post(ago(tx, 4 * DAY), who('heba'), 'painter', ['دهان الصالة والطرقة', 2500]);
  await book(ago(tx, 4 * DAY - 2 * HOUR), who('heba'), who('walid'), disputed, 2600);
  await play(ago(tx, 2 * DAY), who('walid'), disputed, finishVisit, undefined);
  await play(ago(tx, DAY), who('heba'), disputed, reportProblem, {
    reason: 'الدهان طلع درجتين مختلفتين في نفس الحيطة.',
  });

  const socket = await post(ago(tx, DAY), customer, 'electrician', ['بريزة المطبخ بتطلّع شرارة', 200], {
    inDays: 3,
    preferredTime: '18:00',
  });
  await book(ago(tx, 20 * HOUR), customer, who('ashraf'), socket, 250, { materials: [need('socket')] });
  await pay(ago(tx, 19 * HOUR), customer, who('ashraf'), socket, 100);
  await play(ago(tx, 4 * HOUR), who('ashraf'), socket, askExtra, {
    reason: 'من الصورة، المفتاح اللي في اللوحة محتاج يتغيّر كمان.',
    amount: 80,
    materials: [need('breaker')],
  });

  const heater = await post(ago(tx, 9 * HOUR), who('nadia'), 'plumber', ['تركيب سخان غاز', 450], {
    inDays: 2,
    preferredTime: '10:00',
    ...(await pinOf(who('nadia'))),
  });
  await book(ago(tx, 7 * HOUR), who('nadia'), worker, heater, 500, {
    materials: [need('flexible-hose', 2), need('angle-valve')],
  });

  const tap = await post(
    ago(tx, 3 * HOUR),
    customer,
    'plumber',
    ['خلاط المطبخ بينقّط من تحت، وعايزة أغيّره بواحد جديد.', 350],
    {
      inDays: 4,
      photoIds: await photosFor(customer),
    },
  );
  await makeOffer(ago(tx, 2 * HOUR), who('ragab'), tap, { message: 'أقدر أعاين وأركّب في نفس اليوم.', price: 400 });
  await makeOffer(ago(tx, HOUR), who('tarek'), tap, {
    message: 'فاضي في الميعاد ده، والتركيب ياخد ساعة.',
    price: 270,
    warrantyDays: 7,
    materials: [need('mixer-tap')],
  });
  await makeOffer(ago(tx, 40 * MINUTE), worker, tap, {
    message: 'أقدر أجيلك الساعة 2 ومعايا العِدّة.',
    price: 300,
    warrantyDays: 30,
    materials: [need('mixer-tap'), need('angle-valve', 2), need('thread-tape')],
  });

  await post(ago(tx, 2 * HOUR), who('heba'), 'plumber', ['تركيب محبس غسّالة', 200], {
    inDays: 6,
    preferredTime: '10:00',
  });
  await post(ago(tx, HOUR), who('amr'), 'plumber', ['صرف الحوض مسدود', 250], { inDays: 3, preferredTime: '19:00' });
  await post(ago(tx, 30 * MINUTE), who('nadia'), 'plumber', ['حنفية البلكونة بتنقّط طول الليل', 150], {
    inDays: 5,
    photoIds: await photosFor(who('nadia')),
  });
  await post(ago(tx, 20 * MINUTE), who('sherif'), 'ac', ['التكييف بينقّط ميّه جوّه الأوضة', 350], { inDays: 4 });

  for (const favourite of [worker, who('mostafa')]) await addFavouriteWorker(tx, customer.id, favourite.id);
}
