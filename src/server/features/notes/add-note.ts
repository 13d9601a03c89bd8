import type { Actor, Tx } from '../../platform/context.ts';
import { audit } from '../audit/audit.ts';
import { checkSubject, type Subject } from './subject.ts';

/** The audit log gets no copy of the text, which must go when the note does. */
export async function addNote(tx: Tx, author: Actor, subject: Subject, text: string): Promise<{ id: number }> {
  await checkSubject(tx, author, subject);
  if ('userId' in subject) await audit(tx, author.id, 'account.note', subject.userId);
  else await audit(tx, author.id, 'request.note', String(subject.requestId));
  return tx.db
    .insertInto('staffNotes')
    .values({ ...subject, authorId: author.id, text, createdAt: tx.now })
    .returning('id')
    .executeTakeFirstOrThrow();
}
