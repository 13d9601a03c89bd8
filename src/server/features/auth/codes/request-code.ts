import type { Context } from '../../../platform/context.ts';
import { findUser } from '../../accounts/queries.ts';
import { registrationsOf } from '../enrolment/registrations.ts';
import type { MailedPurpose } from './code-mail.ts';
import { mailCode, throttleCodes } from './codes.ts';

/** Mails a code if the email has an account or a registration that needs one. The caller cannot tell whether it did. */
export async function requestCode(context: Context, email: string, purpose: MailedPurpose): Promise<void> {
  await throttleCodes(context, email, purpose);

  const user = await findUser(context, email);
  if (user && purpose === 'verifyEmail') return;
  const recipient = user ?? (await registrationsOf(context, email))[0];
  if (recipient) await context.transaction((tx) => mailCode(tx, email, purpose, recipient.lang));
}
