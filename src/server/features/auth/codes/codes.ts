import { randomInt } from 'node:crypto';
import { after, DAY, HOUR, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { type Lang, nameIn } from '../../../../contract/rules/lang.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import type { Context, Scope, Tx } from '../../../platform/context.ts';
import { type Allowance, refund, spend, throttle } from '../../../platform/counters.ts';
import type { Tables } from '../../../platform/db/tables.ts';
import { isSame } from '../../../platform/keys.ts';
import { sendMail } from '../../../platform/mail/send-mail.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { readSettings } from '../../settings/queries.ts';
import { codeMail, type MailedPurpose } from './code-mail.ts';

type Purpose = Tables['codes']['purpose'];

export const CODE_LIFE = 10 * MINUTE;
const TRIES_PER_CODE = 5;

const pauseBetweenCodes: Allowance = {
  name: 'code-pause',
  times: 1,
  per: limits.codeResendSeconds * 1000,
  refusal: 'code.resendTooSoon',
};
const codesPerHour: Allowance = { name: 'code-hour', times: 10, per: HOUR };
const wrongCodes: Allowance = { name: 'code-wrong', times: 20, per: DAY, refusal: 'code.tooManyToday' };

/** Limits how often codes are sent. Known and unknown emails count alike, so the limit reveals neither. */
export async function throttleCodes(context: Context, email: string, purpose: MailedPurpose): Promise<void> {
  await throttle(context, pauseBetweenCodes, `${purpose} ${email}`);
  await throttle(context, codesPerHour, email);
}

/** Stores a code or a reset token, replacing the email's earlier one for the same purpose. */
export async function storeSecret(tx: Tx, email: string, purpose: Purpose, secret: string): Promise<void> {
  const fresh = { secretHash: tx.keys.sign(purpose, email, secret), tries: 0, expiresAt: after(tx.now, CODE_LIFE) };
  await tx.db
    .insertInto('codes')
    .values({ email, purpose, ...fresh })
    .onConflict((conflict) => conflict.columns(['email', 'purpose']).doUpdateSet(fresh))
    .execute();
}

/** Uses the secret up. Returns false if it is wrong, expired or already used. */
export async function redeemSecret(tx: Tx, email: string, purpose: Purpose, secret: string): Promise<boolean> {
  const used = await tx.db
    .deleteFrom('codes')
    .where((eb) => eb.and({ email, purpose, secretHash: tx.keys.sign(purpose, email, secret) }))
    .where('expiresAt', '>', tx.now)
    .returning('email')
    .executeTakeFirst();
  return used !== undefined;
}

export async function mailCode(tx: Tx, email: string, purpose: MailedPurpose, lang: Lang): Promise<void> {
  const code = String(randomInt(10 ** limits.codeLength)).padStart(limits.codeLength, '0');
  await storeSecret(tx, email, purpose, code);
  await sendMail(tx, codeMail(email, lang, purpose, code, nameIn(lang, await readSettings(tx))));
}

/** Whether the email has a code that can still be used. */
export async function hasLiveCode({ db, now }: Scope, email: string, purpose: MailedPurpose): Promise<boolean> {
  const live = await db
    .selectFrom('codes')
    .select('email')
    .where((eb) => eb.and({ email, purpose }))
    .where('expiresAt', '>', now)
    .where('tries', '<', TRIES_PER_CODE)
    .executeTakeFirst();
  return live !== undefined;
}

/**
 * Checks a code, then uses it up and runs `work` in one transaction. The attempt is counted before that transaction, so
 * a rollback cannot undo the count.
 */
export async function redeemCode<Result>(
  context: Context,
  purpose: MailedPurpose,
  { email, otp }: { email: string; otp: string },
  work: (tx: Tx) => Promise<Result>,
): Promise<Result> {
  const expired = () => new Refusal('code.expired', { field: 'otp' });
  const stored = await context.db
    .updateTable('codes')
    .set((eb) => ({ tries: eb('tries', '+', 1) }))
    .where((eb) => eb.and({ email, purpose }))
    .where('expiresAt', '>', context.now)
    .returning(['tries', 'secretHash'])
    .executeTakeFirstOrThrow(expired);
  if (stored.tries > TRIES_PER_CODE) throw new Refusal('code.tooManyTries', { field: 'otp' });

  await spend(context, wrongCodes, email);
  if (!isSame(stored.secretHash, context.keys.sign(purpose, email, otp)))
    throw new Refusal('code.wrong', { field: 'otp' });
  await refund(context, wrongCodes, email);

  return context.transaction(async (tx) => {
    if (!(await redeemSecret(tx, email, purpose, otp))) throw expired();
    return work(tx);
  });
}
