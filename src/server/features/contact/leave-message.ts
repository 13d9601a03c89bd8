import type { ContactForm } from '../../../contract/api/contact/contact.ts';
import type { Tx } from '../../platform/context.ts';
import { listAdminIds } from '../accounts/queries.ts';
import { notify } from '../notifications/notify.ts';

/** Its sender gets no mail until an admin answers, since anyone can give anyone's address. */
export async function leaveMessage(tx: Tx, form: ContactForm): Promise<void> {
  const sent = { ...form, email: form.email ?? null, phone: form.phone ?? null };
  const isResend = await tx.db
    .selectFrom('contactMessages')
    .select('id')
    .where((eb) => eb.and({ ...sent, closedAt: null }))
    .executeTakeFirst();
  if (isResend) return;

  const { id } = await tx.db
    .insertInto('contactMessages')
    .values({ ...sent, lang: tx.lang, createdAt: tx.now })
    .returning('id')
    .executeTakeFirstOrThrow();
  await notify(tx, await listAdminIds(tx), 'contactWaiting', `/admin/messages/${id}`);
}
