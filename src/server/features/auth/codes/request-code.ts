import { randomInt } from 'node:crypto';
import { HOUR } from '../../../../contract/rules/cairo-time.ts';
import { type Lang, nameIn } from '../../../../contract/rules/lang.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import { paths, withQuery } from '../../../../contract/rules/paths.ts';
import type { Context, Tx } from '../../../platform/context.ts';
import { type Allowance, type Limit, spend, unlessSwitchedOff } from '../../../platform/counters.ts';
import { sendMail } from '../../../platform/mail/send-mail.ts';
import { findUser } from '../../accounts/queries.ts';
import { readSettings } from '../../settings/queries.ts';
import { registrationsOf } from '../registration/registrations.ts';
import { codeMail } from './code-mail.ts';
import { CODE_LIFE, type CodeCaller, storeCode, storeResetToken, subjectOf, UNKNOWN_DEVICES } from './secrets.ts';

export const pauseBetweenCodes: Allowance = {
  name: 'code-pause',
  times: 1,
  per: limits.codeResendSeconds * 1000,
  refusal: 'code.resendTooSoon',
};
const codesPerHour: Allowance = { name: 'code-hour', times: 10, per: HOUR };

/** How often codes may be sent. Known and unknown emails count alike, so the limits reveal neither. */
export function sendingLimits(caller: CodeCaller): Record<'pause' | 'hourly', Limit> {
  const subject = subjectOf(caller);
  return { pause: [pauseBetweenCodes, `${caller.purpose} ${subject}`], hourly: [codesPerHour, subject] };
}

/**
 * Mails a code if the email has an account or a registration that needs one. The caller cannot tell whether it did,
 * either now or by guessing at the code.
 */
export function requestCode(context: Context, caller: CodeCaller): Promise<void> {
  const { email, purpose } = caller;
  return context.transaction(async (tx) => {
    await spend(tx, unlessSwitchedOff(context, Object.values(sendingLimits(caller))));
    const user = await findUser(tx, email);
    const recipient = user ?? (await registrationsOf(tx, email))[0];
    if (!recipient || (user && purpose === 'verifyEmail')) return storeCode(tx, caller);
    await mailCode(tx, caller, { lang: recipient.lang, userId: user?.id, siteUrl: context.publicUrl });
  });
}

interface CodeMailOptions {
  lang: Lang;
  userId?: string;
  siteUrl?: string;
}

export async function mailCode(tx: Tx, caller: CodeCaller, { lang, userId, siteUrl }: CodeMailOptions): Promise<void> {
  const { email, purpose, device = UNKNOWN_DEVICES } = caller;
  const code = String(randomInt(10 ** limits.codeLength)).padStart(limits.codeLength, '0');
  await storeCode(tx, caller, code);

  const link = siteUrl ? await makeLink(tx, caller, siteUrl) : undefined;
  const mail = codeMail({ to: email, lang, purpose, code, link, siteName: nameIn(lang, await readSettings(tx)) });
  await sendMail(tx, mail, { purpose, about: device, userId, life: CODE_LIFE, isCode: true, series: purpose });
}

/**
 * Works on any device, even when a stranger has used up the tries of the code. The token follows a `#`, so that no
 * server or proxy logs it.
 *
 * A link that verifies an email also leads to choosing a password. If it kept a registration's password, one tap on a
 * mail that a stranger had caused would open an account for that stranger.
 */
async function makeLink(tx: Tx, { email, purpose }: CodeCaller, siteUrl: string): Promise<string> {
  const values = { email, purpose, resetToken: await storeResetToken(tx, email) };
  return siteUrl + withQuery(paths.resetPassword, values).replace('?', '#');
}
