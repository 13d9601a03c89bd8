import type { CodeStatus } from '../../../../contract/api/accounts/accounts.ts';
import type { Context } from '../../../platform/context.ts';
import { isMailSet } from '../../../platform/mail/send-mail.ts';
import { findLastMessage } from '../../../platform/messages/queries.ts';
import { findByProof, registrationsOf } from '../registration/registrations.ts';
import { type CodeCaller, UNKNOWN_DEVICES } from './secrets.ts';

/**
 * What became of the caller's last code. A mail exists only for an email that has an account or a registration, so only
 * a known device, or the maker of a registration, is told about it. Anyone else is told how the mail server is.
 */
export async function readCodeStatus(
  context: Context,
  { email, purpose, device }: CodeCaller,
  registrationProof: string | undefined,
): Promise<CodeStatus> {
  if (!isMailSet(context)) return { state: 'failed', cause: 'notSet' };

  const isOwn = device ?? findByProof(context, await registrationsOf(context, email), registrationProof);
  const mail =
    isOwn && (await findLastMessage(context, { recipient: email, purpose, about: device ?? UNKNOWN_DEVICES }));
  if (mail) return { state: mail.state, cause: mail.cause };
  return { state: null, cause: (await context.mailServer?.check(context.now)) ?? null };
}
