import { paths } from '../../../../contract/rules/paths.ts';
import type { Actor, Tx } from '../../../platform/context.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { trustPhone } from '../../accounts/idle-numbers.ts';
import { lockAccount } from '../../accounts/lock-account.ts';
import { keepStaffForOwners } from '../../accounts/owners-only.ts';
import { audit } from '../../audit/audit.ts';
import { sendPhoneLine } from '../../messaging/lines.ts';
import { takeNumberOff } from '../free-number.ts';
import { dropClaims } from './claim-rows.ts';

const lines = {
  account: {
    ar: 'اتأكّدنا إن الحساب بتاعك. ادخل برقمك.',
    en: 'We have confirmed your account. Log in with your number.',
  },
  number: { ar: 'رقمك بقى متاح. تقدر تسجّل بيه دلوقتي.', en: 'Your number is now free. You can register with it.' },
  refused: {
    ar: 'ما قدرناش نوافق على طلبك بخصوص رقمك. كلّمنا.',
    en: 'We could not grant your request about your number. Contact us.',
  },
};

/** Granting an account lets a code on its number in again. Granting a number takes it off the account. */
export async function answerClaim(tx: Tx, admin: Actor, userId: string, id: number, isGranted: boolean): Promise<void> {
  await keepStaffForOwners(tx, admin, userId);
  const account = await lockAccount(tx, userId);
  const claim = await tx.db
    .deleteFrom('numberClaims')
    .where((eb) => eb.and({ id, userId }))
    .returningAll()
    .executeTakeFirst();
  if (!claim || !account.loginPhone) throw new Refusal('claim.closed');
  const { kind, lang } = claim;

  if (isGranted && kind === 'number') await takeNumberOff(tx, account);
  if (isGranted && kind === 'account') {
    await trustPhone(tx, userId);
    await dropClaims(tx, userId);
  }
  await audit(tx, admin.id, isGranted ? 'account.grantClaim' : 'account.refuseClaim', userId, { kind });

  const line = lines[isGranted ? kind : 'refused'][lang];
  const path = isGranted ? paths.auth('client', 'services') : paths.contact;
  await sendPhoneLine(tx, { to: account.loginPhone, lang, line, path }, { purpose: 'claimAnswered' });
}
