import { Notification } from '../../../contract/api/notifications/notifications.ts';
import { defineTopic } from '../../platform/hub/topic.ts';
import { readWithReaders, toNotification } from './queries.ts';

export const notified = defineTopic<{ ids: number[]; userIds: string[] }>({
  name: 'notified',
  async deliver(context, clients, { ids, userIds }) {
    if (!userIds.some(clients.has)) return;
    for (const row of await readWithReaders(context, ids)) {
      if (!clients.has(row.userId)) continue;
      clients.send([row.userId], 'ReceiveNotification', Notification.parse(toNotification(row, row.lang)));
    }
  },
  catchUp: (_context, clients) => clients.send(clients.userIds(), 'Refetch'),
});
