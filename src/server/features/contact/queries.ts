import { type Selectable, sql } from 'kysely';
import type { ContactMessage } from '../../../contract/api/contact/contact.ts';
import type { OpenOrClosed, Page } from '../../../contract/api/shapes.ts';
import type { Scope } from '../../platform/context.ts';
import { readQueue } from '../../platform/db/paging.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/refusal.ts';

function toMessage(row: Selectable<Tables['contactMessages']>): ContactMessage {
  return { ...row, createdAt: row.createdAt.toISOString(), closedAt: row.closedAt?.toISOString() ?? null };
}

export function listMessages({ db }: Scope, filter: OpenOrClosed): Promise<Page<ContactMessage>> {
  return readQueue(db, db.selectFrom('contactMessages').selectAll(), filter, toMessage);
}

export async function readMessage({ db }: Scope, id: number): Promise<ContactMessage> {
  return toMessage(
    await db.selectFrom('contactMessages').selectAll().where('id', '=', id).executeTakeFirstOrThrow(notFound),
  );
}

export const openMessageCount = sql<number>`(select count(*) from contact_messages where closed_at is null)`;
