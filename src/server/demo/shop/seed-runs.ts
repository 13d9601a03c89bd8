// A run that closed a little short, and one that is out now, with a second try at the first one's missed stop.
import type { Checkout } from '../../../contract/api/orders/orders.ts';
import { cairoDay, DAY, HOUR, MINUTE } from '../../../contract/rules/cairo-time.ts';
import { toPounds } from '../../../contract/rules/money.ts';
import { addToCart } from '../../features/cart/change-cart.ts';
import { placeOrder } from '../../features/checkout/place-order.ts';
import { reportDelivered, reportMissed } from '../../features/couriers/answer-stop.ts';
import { closeRun } from '../../features/couriers/close-run.ts';
import { lockRun } from '../../features/couriers/moves.ts';
import { planRun } from '../../features/couriers/plan-run.ts';
import { sendRun } from '../../features/couriers/send-run.ts';
import { bringStopBack } from '../../features/couriers/settle-stop.ts';
import { cashAt, lockStop } from '../../features/couriers/stops.ts';
import { confirmTransfer } from '../../features/orders/payments/transfers.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { ago } from '../seed-jobs.ts';
import type { Shop } from './seed-orders.ts';
import { districtOf } from '../seed-people.ts';

type Line = [art: string, quantity: number, note?: string];

async function order(tx: Tx, { who, idOf }: Shop, mailbox: string, lines: Line[], more: Partial<Checkout>) {
  const buyer = who(mailbox);
  for (const [art, quantity, note] of lines) await addToCart(tx, buyer.id, { productId: idOf(art), quantity, note });
  const { name: fullName, email, phone, area: city, city: state } = buyer;
  const { id: districtId } = await districtOf(tx, buyer);
  return placeOrder(tx, buyer, { fullName, email, phone, city, state, districtId, ...more }, ['cash', 'bankTransfer']);
}

async function sendOut(tx: Tx, admin: Actor, courierName: string, courierPhone: string, orderIds: number[]) {
  const id = await planRun(tx, admin, { courierName, courierPhone, day: cairoDay(tx.now), orderIds });
  await sendRun(tx, admin, id, {});
  return lockRun(tx, id, 'settle');
}

export async function playRuns(tx: Tx, shop: Shop): Promise<void> {
  const { admin } = shop;
  const ordering = ago(tx, 3 * DAY);
  const dokki = await order(ordering, shop, 'sherif', [['tape-measure', 1]], { shippingAddress: '18 شارع مصدّق' });
  const notHome = await order(ordering, shop, 'amr', [['wood-glue', 2]], { shippingAddress: '7 شارع الفيوم' });

  const past = await sendOut(ago(tx, 2 * DAY), admin, 'سيد عبد الله', '+201000000071', [dokki, notHome]);
  const [onTheRoad, backInShop] = [ago(tx, 2 * DAY - HOUR), ago(tx, 2 * DAY - 4 * HOUR)];
  const first = await lockStop(tx, past, dokki);
  await reportDelivered(onTheRoad, past, first, { cash: toPounds(cashAt(first)) });
  await reportMissed(onTheRoad, past, await lockStop(tx, past, notHome), { reason: 'nobodyHome' });
  await bringStopBack(backInShop, admin, past.id, notHome);
  await closeRun(backInShop, admin, past.id, {
    cashHandedIn: toPounds(cashAt(first) - 500),
    note: 'لم تكن مع المشتري فكة.',
  });

  const yesterday = ago(tx, DAY);
  const heavy = await order(
    yesterday,
    shop,
    'nadia',
    [
      ['cement', 20],
      ['paint-tin', 1, 'درجة 214'],
    ],
    {
      shippingAddress: '23 شارع 9، جنب الصيدلية',
      floor: 3,
      hasLift: false,
      note: 'الجرس بايظ. كلّمني لما توصل.',
    },
  );
  const paid = await order(yesterday, shop, 'customer', [['gloves', 2]], {
    shippingAddress: '9 شارع النصر، الدور التالت',
    paymentMethod: 'bankTransfer',
  });
  await confirmTransfer(ago(tx, 20 * HOUR), admin, paid);

  const out = await sendOut(ago(tx, HOUR), admin, 'عماد رمضان', '+201000000072', [notHome, heavy, paid]);
  const again = await lockStop(tx, out, notHome);
  await reportDelivered(ago(tx, 30 * MINUTE), out, again, { cash: toPounds(cashAt(again)) });
}
