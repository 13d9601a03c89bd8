import type { Notification } from '../../../contract/notifications.ts';
import type { Page, PageQuery } from '../../../contract/shapes.ts';
import type { Scope } from '../../platform/context.ts';
import { countRows, readPage } from '../../platform/db/paging.ts';
import { describeNotice } from './notice-texts.ts';

export function listNotifications({ db, lang }: Scope, userId: string, page: PageQuery): Promise<Page<Notification>> {
  const query = db.selectFrom('notifications').selectAll().where('userId', '=', userId).orderBy('id', 'desc');
  return readPage(db, query, page, (row) => ({
    ...row,
    text: describeNotice(row.kind, row.details, lang),
    createdAt: row.createdAt.toISOString(),
  }));
}

export function countUnread({ db }: Scope, userId: string): Promise<number> {
  return countRows(db, db.selectFrom('notifications').where('userId', '=', userId).where('isRead', 'is', false));
}
