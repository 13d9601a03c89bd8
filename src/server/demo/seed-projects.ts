// The demo's customer has a flat that is half painted, and another customer has three quotes to compare.
import type { NewLine, NewStage } from '../../contract/api/projects/quotes.ts';
import type { RequestForm } from '../../contract/api/requests/requests.ts';
import { addDays, cairoDay, DAY, HOUR } from '../../contract/rules/cairo-time.ts';
import { toPounds } from '../../contract/rules/money.ts';
import { sumOfLines } from '../../contract/rules/projects/quote-lines.ts';
import { selectProducts } from '../features/catalog/product-rows.ts';
import { readLines } from '../features/jobs/bill/lines.ts';
import { completeJob } from '../features/jobs/endings/complete-job.ts';
import { acceptStage } from '../features/jobs/stages/answer-stage.ts';
import { deliverStage } from '../features/jobs/stages/deliver-stage.ts';
import { addPhoto, photos } from '../features/media/photos.ts';
import { deliverOrder, shipOrder } from '../features/orders/fulfil-order.ts';
import { listLiveOrders } from '../features/orders/job-orders.ts';
import { acceptOffer } from '../features/requests/offers/accept-offer.ts';
import { makeOffer } from '../features/requests/offers/make-offer.ts';
import { listInspections } from '../features/requests/projects/inspections.ts';
import { viewRequest } from '../features/requests/views/request-view.ts';
import type { Tx } from '../platform/context.ts';
import type { FileStore } from '../platform/files/file-store.ts';
import { draw } from './pictures.ts';
import { hallway, livingRoom, tiredRoom } from './portfolios/rooms.ts';
import { ago, pay, play, post } from './seed-jobs.ts';
import type { Member } from './seed-people.ts';
import type { Shop } from './shop/seed-orders.ts';

const INSPECTION_FEE = 150;

const rooms: RequestForm['rooms'] = [
  { kind: 'living', length: 8, width: 5, height: 3, doors: 2, windows: 2 },
  { kind: 'bedroom', length: 5, width: 4, height: 3, doors: 1, windows: 1 },
  { kind: 'bedroom', length: 4, width: 4, height: 3, doors: 1, windows: 1 },
  { kind: 'bedroom', length: 4, width: 3.5, height: 3, doors: 1, windows: 1 },
  { kind: 'corridor', length: 6, width: 1.5, height: 3, doors: 4 },
];

const byArea = (title: string, quantity: number, unitPrice: number) => ({ title, quantity, unit: 'م²', unitPrice });
const putty = (unitPrice: number) => byArea('سيلر ومعجون', 340, unitPrice);
const walls = (unitPrice: number) => byArea('دهان الحيطان', 240, unitPrice);
const ceilings = (unitPrice: number) => byArea('دهان الأسقف', 100, unitPrice);
const deduction = { title: 'خصم المعاينة', quantity: 1, unitPrice: -INSPECTION_FEE };

export async function playProjects(tx: Tx, files: FileStore, shop: Shop): Promise<void> {
  async function upload(owner: Member, drawing: string): Promise<number[]> {
    const photo = await photos.prepare(tx, await draw(160, 120, drawing), 'file');
    for (const { path, content } of photo.files) await files.write(path, content);
    return [(await addPhoto(tx, owner.id, photo.key)).id];
  }
  const paint = await selectProducts(tx).where('sku', '=', 'PA-142').executeTakeFirstOrThrow();
  const materials = [{ productId: paint.id, quantity: 8, note: 'درجة 118 للصالة والأوض' }];
  // In this order, since a painter whose days are booked could inspect nothing on them.
  await gatherQuotes(tx, shop, upload, materials);
  await paintFlat(tx, shop, upload, materials);
}

type Upload = (owner: Member, drawing: string) => Promise<number[]>;
type Materials = { productId: number; quantity: number }[];

function postProject(tx: Tx, customer: Member, description: string, more: Partial<RequestForm>): Promise<number> {
  const scope = { isProject: true, price: undefined, floorArea: 120, rooms };
  return post(tx, customer, 'painter', [description, 0], { inDays: 7, ...scope, ...more });
}

/** Booked now, and done and paid tomorrow. */
async function inspect(tx: Tx, customer: Member, painter: Member, id: number, preferredTime: string): Promise<void> {
  const serviceDate = addDays(cairoDay(tx.now), 1);
  const offer = { isInspection: true, price: INSPECTION_FEE, serviceDate, preferredTime, minutes: 60 };
  const offerId = await makeOffer(tx, painter, id, offer);
  await acceptOffer(tx, customer, offerId, { price: INSPECTION_FEE, paymentMethod: 'cash', offered: [] });

  for (const { requestId, startsAt } of (await listInspections(tx, id)).slice(-1)) {
    const done = ago({ ...tx, now: new Date(startsAt) }, -HOUR);
    await play(done, customer, requestId, completeJob, undefined);
    await pay(done, customer, painter, requestId, INSPECTION_FEE);
  }
}

/** Each takes three days. The last is about a tenth of the price, and the others share the rest. */
function stagesOf(tx: Tx, items: NewLine[], titles: string[], startsIn: number): NewStage[] {
  const price = toPounds(sumOfLines(readLines(items)));
  const amount = Math.round((price * 0.9) / (titles.length - 1) / 50) * 50;
  return titles.map((title, index) => ({
    title,
    amount: index < titles.length - 1 ? amount : price - amount * index,
    from: addDays(cairoDay(tx.now), startsIn + 3 * index),
    to: addDays(cairoDay(tx.now), startsIn + 3 * index + 2),
  }));
}

const fourStages = ['تقشير ومعجون', 'دهان الصالة', 'دهان الأوض', 'الأبواب والتسليم'];

async function paintFlat(tx: Tx, { admin, who }: Shop, upload: Upload, materials: Materials): Promise<void> {
  const [customer, painter] = [who('customer'), who('hany')];
  const door = { area: 'مدينة نصر', address: '24 شارع الطيران، الدور 2' };
  const photoIds = await upload(customer, tiredRoom());
  const id = await postProject(ago(tx, 14 * DAY), customer, 'دهان شقة 3 أوض', { ...door, photoIds });
  await inspect(ago(tx, 13 * DAY), customer, painter, id, '19:00');

  const quoted = ago(tx, 11 * DAY);
  const items = [putty(12.5), walls(22.5), ceilings(25), deduction];
  const quote = { items, stages: stagesOf(quoted, items, fourStages, 4), exclusions: ['نقل العفش'] };
  const offerId = await makeOffer(quoted, painter, id, { ...quote, materials, warrantyDays: 365 });
  await acceptOffer(ago(tx, 10 * DAY), customer, offerId, {
    price: toPounds(sumOfLines(readLines(items))),
    paymentMethod: 'cash',
    materialProductIds: materials.map(({ productId }) => productId),
    offered: ['cash'],
  });
  for (const order of await listLiveOrders(tx, id)) {
    await shipOrder(ago(tx, 9 * DAY), admin, order.id, {});
    await deliverOrder(ago(tx, 8 * DAY), admin, order.id);
  }

  const drawings = [hallway('cream'), livingRoom('turquoise')];
  for (const [index, stage] of (await viewRequest(tx, customer, id)).stages.slice(0, 2).entries()) {
    const then = ago(tx, (5 - 3 * index) * DAY);
    const shot = await upload(painter, drawings[index] as string);
    await play(then, painter, id, (now, job) => deliverStage(now, job, stage.id, shot), undefined);
    await play(ago(then, -HOUR), customer, id, acceptStage, stage.id);
    await pay(ago(then, -HOUR), customer, painter, id, stage.amount);
  }
}

async function gatherQuotes(tx: Tx, { who }: Shop, upload: Upload, materials: Materials): Promise<void> {
  const customer = who('nadia');
  const more = { address: '8 شارع الحرية، الدور 3', photoIds: await upload(customer, tiredRoom(true)), inDays: 18 };
  const id = await postProject(ago(tx, 6 * DAY), customer, 'دهان الشقة كلها قبل العيد', more);

  const quotes = [
    { by: 'hany', at: '19:00', items: [putty(13), walls(23), ceilings(25), deduction], warrantyDays: 365, materials },
    { by: 'samir', at: '16:00', items: [putty(11), walls(24), ceilings(24)], warrantyDays: 180, materials },
    { by: 'walid', at: '12:00', items: [walls(28), ceilings(28), deduction], exclusions: ['المعجون', 'نقل العفش'] },
  ];
  for (const [index, { by, at, ...quote }] of quotes.entries()) {
    await inspect(ago(tx, 5 * DAY), customer, who(by), id, at);
    const stages = stagesOf(tx, quote.items, fourStages.slice(by === 'walid' ? 1 : 0), 12 + index);
    await makeOffer(ago(tx, (3 - index) * DAY), who(by), id, { ...quote, stages });
  }
}
