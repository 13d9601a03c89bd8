import { DAY } from '../../../contract/rules/cairo-time.ts';
import { paths } from '../../../contract/rules/paths.ts';
import type { Tx } from '../../platform/context.ts';
import { type Allowance, spendIfLeft } from '../../platform/counters.ts';
import type { OutgoingMessage } from '../../platform/messages/tables.ts';
import { isSentByAdmins } from '../accounts/tell-account.ts';
import { listStaffIds, readAccountState } from '../accounts/queries.ts';
import { notify } from './notify.ts';

const alerts: Allowance = { name: 'mail-alert', times: 1, per: DAY };

/** Tells the admin who invited, suspended or restored someone that the person was not told. */
export async function reportUnsentAccountMail(tx: Tx, { purpose, senderId, userId }: OutgoingMessage): Promise<void> {
  if (!isSentByAdmins(purpose) || !senderId || !userId) return;
  const { name, staffRole } = await readAccountState(tx, userId);
  const kind = purpose === 'invited' ? 'invitationUnsent' : 'accountMailUnsent';
  await notify(tx, [senderId], kind, staffRole ? paths.admin.staff(userId) : paths.admin.people(userId), { name });
}

/** Codes and notices have no sender to tell. When the fault is the mail server's, every owner hears of it, once a day. */
export async function reportFailingServer(tx: Tx, message: OutgoingMessage): Promise<void> {
  const { channel, senderId, cause, failedTries } = message;
  const isServersFault = cause === 'refused' || cause === 'unavailable' || (cause === 'expired' && failedTries > 0);
  if (channel !== 'mail' || senderId || !isServersFault || !(await spendIfLeft(tx, [[alerts, 'site']]))) return;
  await notify(tx, await listStaffIds(tx, 'settings'), 'mailFailing', paths.admin.settings());
}
