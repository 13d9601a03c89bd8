// Word about the account itself. It cannot be switched off, and it reaches users who can no longer log in.
import { fill } from '../../../contract/rules/lang.ts';
import { paths, withQuery } from '../../../contract/rules/paths.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { composeMail } from '../../platform/mail/compose.ts';
import { sendMail } from '../../platform/mail/send-mail.ts';
import { sendPhoneLine } from '../messaging/lines.ts';
import { readSiteName } from '../settings/queries.ts';
import { type LetterKind, letterOf } from './account-letters.ts';
import type { Account } from './lock-account.ts';

const open = { ar: 'افتح', en: 'Open' };

/** With `next`, choosing a password logs the new member in and opens the console. */
const invitationPath = withQuery(paths.forgotPassword, { next: paths.admin.home });

/** The kinds that may report what someone else did to the account. They go to its number as well as to its email. */
const warnings: LetterKind[] = ['passwordChanged', 'emailAdded', 'numberChanged'];

export const kindsSentByAdmins = ['invited', 'suspended', 'restored'] as const;

export function isSentByAdmins(purpose: string): purpose is (typeof kindsSentByAdmins)[number] {
  return kindsSentByAdmins.some((kind) => kind === purpose);
}

interface Options {
  /** The admin whose action it reports, and who is told if it fails. */
  by?: Actor;
  reason?: string;
  siteUrl?: string;
}

/** By mail or, for an account with no email, by phone. The kind is the message's purpose. */
export async function tellAccount(
  tx: Tx,
  { id, email, trustedPhone, lang }: Pick<Account, 'id' | 'email' | 'trustedPhone' | 'lang'>,
  kind: LetterKind,
  { by, reason, siteUrl }: Options = {},
): Promise<void> {
  const { title, text, footnote, line } = letterOf(kind, lang);
  const series = kind === 'suspended' || kind === 'restored' ? 'accountState' : undefined;
  const details = { purpose: kind, about: id, userId: id, senderId: by?.id, series };

  if (email) {
    const subject = `${await readSiteName(tx, lang)}: ${title}`;
    const button = kind === 'invited' && siteUrl ? { label: open[lang], url: siteUrl + invitationPath } : undefined;
    const mail = composeMail({ to: email, lang, subject, text: fill(text, { reason }), button, footnote });
    await sendMail(tx, mail, details);
  }
  const isWarning = warnings.includes(kind);
  if (trustedPhone && line && (isWarning || !email))
    await sendPhoneLine(tx, { to: trustedPhone, lang, line, path: isWarning ? paths.contact : undefined }, details);
}
