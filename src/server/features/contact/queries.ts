import { type Selectable, sql } from 'kysely';
import type { ContactFilter, ContactMessage } from '../../../contract/api/contact/contact.ts';
import type { Page } from '../../../contract/api/shapes.ts';
import type { Scope } from '../../platform/context.ts';
import { readQueue } from '../../platform/db/paging.ts';
import { chosenOrder, isInPeriod } from '../../platform/db/table-query.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { findLastSentByAdmins, toDelivery } from '../../platform/messages/queries.ts';
import type { OutgoingMessage } from '../../platform/messages/tables.ts';
import { notFound } from '../../platform/refusal.ts';
import { ANSWER_PURPOSE } from './answer-mail.ts';

type Row = Selectable<Tables['contactMessages']>;

/** The last mail that answered each of these rows, by the row's id. */
function findAnswerMails(scope: Scope, rows: Row[]) {
  const ids = rows.map(({ id }) => String(id));
  return findLastSentByAdmins(scope, [ANSWER_PURPOSE], ids);
}

function toMessage(row: Row, answerMails: Map<string | null, OutgoingMessage>): ContactMessage {
  const mail = answerMails.get(String(row.id));
  return {
    ...row,
    delivery: mail ? toDelivery(mail) : null,
    createdAt: row.createdAt.toISOString(),
    closedAt: row.closedAt?.toISOString() ?? null,
  };
}

export async function listMessages(scope: Scope, filter: ContactFilter): Promise<Page<ContactMessage>> {
  const { db } = scope;
  const query = db.selectFrom('contactMessages').selectAll().where(isInPeriod('createdAt', filter));
  const order = chosenOrder(filter, { createdAt: 'createdAt', name: 'name' }, 'id');
  const page = await readQueue(db, query, filter, (row) => row, order);
  const answerMails = await findAnswerMails(scope, page.items);
  return { ...page, items: page.items.map((row) => toMessage(row, answerMails)) };
}

export async function readMessage(scope: Scope, id: number): Promise<ContactMessage> {
  const row = await scope.db
    .selectFrom('contactMessages')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);
  return toMessage(row, await findAnswerMails(scope, [row]));
}

export const openMessageCount = sql<number>`(select count(*) from contact_messages where closed_at is null)`;
