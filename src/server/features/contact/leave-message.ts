import type { ContactForm } from '../../../contract/api/contact/contact.ts';
import { paths } from '../../../contract/rules/paths.ts';
import type { Tx } from '../../platform/context.ts';
import { listStaffIds } from '../accounts/queries.ts';
import { notify } from '../notifications/notify.ts';

/** Sends no confirmation mail, since the sender could have given someone else's address. */
export async function leaveMessage(tx: Tx, form: ContactForm, userId?: string): Promise<void> {
  const sent = { ...form, email: form.email ?? null, phone: form.phone ?? null };
  const isResend = await tx.db
    .selectFrom('contactMessages')
    .select('id')
    .where((eb) => eb.and({ ...sent, closedAt: null }))
    .executeTakeFirst();
  if (isResend) return;

  const { id } = await tx.db
    .insertInto('contactMessages')
    .values({ ...sent, userId, lang: tx.lang, createdAt: tx.now })
    .returning('id')
    .executeTakeFirstOrThrow();
  await notify(tx, await listStaffIds(tx, 'messages'), 'contactWaiting', paths.admin.messages(id));
}
