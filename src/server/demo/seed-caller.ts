import { addDays, cairoDay, MINUTE } from '../../contract/rules/cairo-time.ts';
import { actForCaller } from '../features/callers/act-for-caller.ts';
import { postRequestByPhone } from '../features/callers/book-by-phone.ts';
import { openCallerAccount } from '../features/callers/open-account.ts';
import { makeOffer } from '../features/requests/offers/make-offer.ts';
import type { Actor, Tx } from '../platform/context.ts';
import { ago } from './seed-jobs.ts';
import { districtOf, type Member } from './seed-people.ts';

const [phone, name, street] = ['+201000005678', 'سعاد عبد الحميد', '4 شارع قدري'];

/** A customer who has only ever rung. The request's one offer is above its budget, so a yes needs a call back. */
export async function playCaller(tx: Tx, clerk: Actor, carpenter: Member): Promise<void> {
  const { id: districtId } = await districtOf(tx, carpenter);
  const call = ago(tx, 50 * MINUTE);
  const userId = await openCallerAccount(call, clerk, { phone, name });
  const id = await actForCaller(call, clerk, userId, (byClerk, caller) =>
    postRequestByPhone(byClerk, caller, {
      userName: name,
      phone,
      districtId,
      address: street,
      addressParts: { street },
      serviceName: 'carpenter',
      description: 'باب البلكونة مش بيقفل',
      price: 200,
      minRating: 1,
      maxRating: 5,
      serviceDate: addDays(cairoDay(tx.now), 3),
      preferredTime: '11:00',
    }),
  );
  await makeOffer(ago(tx, 35 * MINUTE), carpenter, id, { message: 'الباب محتاج مسح وضبط مفصّلات.', price: 250 });
}
