// The demo's orders go through the real actions too, so its stock matches its ledger.
import { DAY, HOUR } from '../../../contract/rules/cairo-time.ts';
import { type PaymentMethod, paymentMethods } from '../../../contract/rules/money.ts';
import { addToCart } from '../../features/cart/change-cart.ts';
import { addFavouriteProduct } from '../../features/favourites/favourite-products.ts';
import { cancelOrder } from '../../features/orders/cancel-order.ts';
import { deliverOrder, shipOrder } from '../../features/orders/fulfil-order.ts';
import { receipts } from '../../features/orders/payments/receipts.ts';
import { confirmTransfer, sendReceipt } from '../../features/orders/payments/transfers.ts';
import { placeOrder } from '../../features/checkout/place-order.ts';
import { askReturn } from '../../features/orders/returns/ask-return.ts';
import { rateProduct } from '../../features/reviews/product-reviews.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import type { FileStore } from '../../platform/files/file-store.ts';
import { transferReceipt } from '../pictures.ts';
import { goodsCoupon } from './seed-coupons.ts';
import { ago } from '../seed-jobs.ts';
import type { Member } from '../seed-people.ts';
import { chooseSlot } from './seed-slots.ts';

export interface Shop {
  admin: Actor;
  who: (mailbox: string) => Member;
  /** A product's id, by the name of its drawing. */
  idOf: (art: string) => number;
}

type Basket = Record<string, number>;

/** Who bought what, how many days ago, and the buyer's rating of the first product. */
const pastOrders: [
  mailbox: string,
  daysAgo: number,
  basket: Basket,
  rating: number,
  comment?: string,
  couponCode?: string,
][] = [
  ['tarek', 60, { drill: 1, 'drill-bits': 1, toolbox: 1 }, 5, 'البطارية بتكمّل معايا يوم شغل كامل.'],
  ['worker', 52, { 'angle-valve': 10, 'thread-tape': 20, 'mixer-tap': 2 }, 5, 'نحاس تقيل، وركّبت منه كتير.'],
  ['heba', 45, { 'paint-pail': 2, 'paint-roller': 1, 'led-bulb': 4 }, 4, 'غطّى الحيطة من وشّين.'],
  ['ashraf', 38, { 'wire-roll': 1, 'led-bulb': 12, drill: 1 }, 5],
  ['sherif', 31, { drill: 1, toolbox: 1, 'wire-roll': 1 }, 4, 'كويس لشغل البيت، والشاحن بطيء شوية.', goodsCoupon],
  ['nadia', 24, { 'mixer-tap': 1, 'flexible-hose': 2, 'paint-pail': 1 }, 5, 'شكله حلو ومش بينقّط.'],
  ['amr', 17, { toolbox: 1, hammer: 1, 'mixer-tap': 1 }, 3, 'أصغر من اللي توقّعته.'],
  ['customer', 6, { 'led-bulb': 6, 'extension-lead': 1, drill: 1 }, 5, 'نورها قوي.'],
];

async function order(
  tx: Tx,
  { idOf }: Shop,
  buyer: Member,
  basket: Basket,
  paymentMethod: PaymentMethod = 'cash',
  couponCode?: string,
) {
  for (const [art, quantity] of Object.entries(basket))
    await addToCart(tx, buyer.id, { productId: idOf(art), quantity });
  const { name: fullName, email, phone, area: city, city: state } = buyer;
  const form = { fullName, email, phone, shippingAddress: '9 شارع النصر، الدور التالت', city, state, paymentMethod };
  return placeOrder(tx, buyer, { ...form, couponCode, ...(await chooseSlot(tx, state)) }, [...paymentMethods]);
}

export async function orderAndReceive(
  tx: Tx,
  shop: Shop,
  buyer: Member,
  daysAgo: number,
  basket: Basket,
  couponCode?: string,
): Promise<number> {
  const id = await order(ago(tx, daysAgo * DAY), shop, buyer, basket, 'cash', couponCode);
  await shipOrder(ago(tx, (daysAgo - 1) * DAY), shop.admin, id, {});
  await deliverOrder(ago(tx, (daysAgo - 2) * DAY), shop.admin, id);
  return id;
}

export async function playPastOrders(tx: Tx, shop: Shop): Promise<void> {
  for (const [mailbox, daysAgo, basket, rating, comment, couponCode] of pastOrders) {
    await orderAndReceive(tx, shop, shop.who(mailbox), daysAgo, basket, couponCode);
    const [first = ''] = Object.keys(basket);
    await rateProduct(ago(tx, (daysAgo - 3) * DAY), shop.who(mailbox), shop.idOf(first), { rating, comment });
  }

  const customer = shop.who('customer');
  await cancelOrder(ago(tx, 4 * DAY), customer, await order(ago(tx, 4 * DAY + HOUR), shop, customer, { shower: 1 }));
  for (const art of ['mixer-tap', 'water-heater']) await addFavouriteProduct(tx, customer.id, shop.idOf(art));
}

/** Puts an order in each of the admin's queues, except refunds: accepting the return makes one. */
export async function playOpenOrders(tx: Tx, files: FileStore, shop: Shop): Promise<void> {
  const { admin, who, idOf } = shop;

  const faulty = await orderAndReceive(tx, shop, who('salma'), 4, { padlock: 2, hinge: 4 });
  const complaint = {
    productId: idOf('padlock'),
    quantity: 1,
    reason: 'faulty',
    note: 'المفتاح مش بيلف في القفل.',
  } as const;
  await askReturn(ago(tx, 8 * HOUR), who('salma'), faulty, complaint);

  const paid = await order(ago(tx, 2 * DAY), shop, who('worker'), { 'pipe-wrench': 1, 'sink-trap': 3 }, 'bankTransfer');
  await confirmTransfer(ago(tx, 40 * HOUR), admin, paid);
  await shipOrder(ago(tx, 20 * HOUR), admin, paid, { note: 'المندوب هيكلّمك قبل ما يوصل.' });

  const awaited = await order(ago(tx, 6 * HOUR), shop, who('heba'), { ladder: 1, 'paint-brush': 2 }, 'bankTransfer');
  const receipt = await receipts.prepare(tx, await transferReceipt(), 'file');
  for (const { path, content } of receipt.files) await files.write(path, content);
  await sendReceipt(ago(tx, 5 * HOUR), who('heba'), awaited, receipt.key);

  await order(ago(tx, 4 * HOUR), shop, who('customer'), { 'flexible-hose': 2, 'thread-tape': 1 });
}
