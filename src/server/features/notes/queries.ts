import type { StaffNote } from '../../../contract/api/notes/notes.ts';
import type { Page, PageQuery } from '../../../contract/api/shapes.ts';
import type { Actor, Scope } from '../../platform/context.ts';
import { readPage } from '../../platform/db/paging.ts';
import { someoneIn } from '../accounts/queries.ts';
import { mayRemove } from './remove-note.ts';
import { checkSubject, type Subject } from './subject.ts';

export async function listNotes(
  scope: Scope,
  staff: Actor,
  subject: Subject,
  page: PageQuery,
): Promise<Page<StaffNote>> {
  await checkSubject(scope, staff, subject);
  const query = scope.db
    .selectFrom('staffNotes')
    .select(['id', 'text', 'createdAt', someoneIn('authorId').as('author')])
    .where((eb) => eb.and(subject))
    .orderBy('id', 'desc');
  return readPage(scope.db, query, page, (note) => ({
    ...note,
    createdAt: note.createdAt.toISOString(),
    isRemovable: mayRemove(staff, note.author.id),
  }));
}
