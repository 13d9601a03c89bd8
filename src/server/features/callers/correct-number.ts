import type { Bilingual } from '../../../contract/rules/lang.ts';
import { paths } from '../../../contract/rules/paths.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { checkEdit } from '../../platform/edits.ts';
import { Refusal } from '../../platform/refusal.ts';
import { type Account, lockAccount } from '../accounts/lock-account.ts';
import { lockNumber } from '../accounts/login-names.ts';
import { audit } from '../audit/audit.ts';
import { correctJobContacts } from '../jobs/correct-contact.ts';
import { sendPhoneLine, withdrawLines } from '../messaging/lines.ts';
import { replaceNumber } from '../numbers/replace-number.ts';
import { correctOrderContacts } from '../orders/correct-contact.ts';
import { correctRequestContacts } from '../requests/correct-contact.ts';
import { canCorrectNumber, checkCalledBack, correctionNeedsCallBack, readActiveCaller } from './caller-rows.ts';
import { listOpenOrders, listOpenRequests } from './read-caller.ts';
import { tellOfOrder, tellOfRequest } from './tell-caller.ts';

const apology: Bilingual = {
  ar: 'سجّلنا رقمك بالغلط على طلب حد تاني، وشلناه. لو الطلب بتاعك، كلّمنا.',
  en: "We had your number on someone else's account by mistake, and have removed it. If it was yours, call us.",
};

/** Whoever has the mistyped number may have read a door code, so every open job gets a new one. */
export async function correctNumber(
  tx: Tx,
  clerk: Actor,
  userId: string,
  form: { phone: string; calledBackOn?: string; seen?: Record<string, unknown> },
): Promise<void> {
  const holder = await lockNumber(tx, form.phone);
  const account = await lockAccount(tx, userId);
  const [from, to] = [account.loginPhone, form.phone];
  if (!from || !canCorrectNumber(tx, account)) throw new Refusal('caller.numberSettled');
  checkEdit({ phone: from }, form);
  if (holder && holder.id !== userId) throw new Refusal('caller.numberTaken', { field: 'phone' });
  if (from !== to && correctionNeedsCallBack(tx, account)) checkCalledBack(from, form.calledBackOn);
  await audit(tx, clerk.id, 'caller.correctNumber', userId, { from, to, calledBackOn: form.calledBackOn });
  if (from === to) return;

  await replaceNumber(tx, account, to);
  await correctRequestContacts(tx, userId, from, to);
  await correctJobContacts(tx, userId, from, to);
  await correctOrderContacts(tx, userId, from, to);
  await tellBothNumbers({ ...tx, clerkId: clerk.id }, clerk, account, from);
}

async function tellBothNumbers(tx: Tx, clerk: Actor, { id: userId, lang }: Account, mistyped: string): Promise<void> {
  await withdrawLines(tx, mistyped, userId);
  const body = { to: mistyped, lang, line: apology[lang], path: paths.contact };
  await sendPhoneLine(tx, body, { purpose: 'numberCorrected', userId });

  const caller = await readActiveCaller(tx, userId);
  for (const { id, kind, progress, priceConfirmed } of await listOpenRequests(tx, clerk, userId)) {
    const ifUnbooked = kind === 'urgent' ? 'urgentByPhone' : 'postedByPhone';
    const ifBooked = priceConfirmed ? 'bookedByPhone' : 'priceAskedByPhone';
    await tellOfRequest(tx, caller, id, progress === null ? ifUnbooked : ifBooked);
  }
  for (const { id } of await listOpenOrders(tx, userId)) await tellOfOrder(tx, caller, id, 'orderPlacedByPhone');
}
