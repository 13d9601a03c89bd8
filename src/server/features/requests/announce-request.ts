import { paths } from '../../../contract/rules/paths.ts';
import type { Tx } from '../../platform/context.ts';
import { defineTask } from '../../platform/queue/task.ts';
import { factsOf } from '../jobs/tell.ts';
import { notify } from '../notifications/notify.ts';
import { listNearest, listUntold } from './audience.ts';
import { isPastItsDay } from './expiry.ts';
import { recordTold } from './outreach/record-outreach.ts';
import { readRequest } from './request-rows.ts';
import { announcementOf, districtFactOf } from './tell.ts';

/** How many workers get a request by WhatsApp or SMS, which cost money: at one time, and however often it is edited. */
const MESSAGED = { nearest: 10, inAll: 20 };

/** Tells the matching workers. It is a task, so that posting takes no longer for five thousand workers than for five. */
export const announceRequest = defineTask<{ requestId: number }>({
  name: 'announce-request',
  run: ({ transaction }, { requestId }) =>
    transaction(async (tx) => {
      const messagedIds = await lockAnnouncement(tx, requestId);
      const request = await readRequest(tx, requestId);
      const isOpenToAll = request.status === 'pending' && request.kind === 'offers' && !request.namedWorkerId;
      if (!isOpenToAll || isPastItsDay(request, tx.now)) return;

      const untold = await listUntold(tx, request);
      const mayMessage = (await listNearest(tx, request, MESSAGED.nearest))
        .filter((workerId) => untold.includes(workerId) && !messagedIds.includes(workerId))
        .slice(0, MESSAGED.inAll - messagedIds.length);
      await tx.db
        .updateTable('requestAnnouncements')
        .set({ messagedIds: [...messagedIds, ...mayMessage] })
        .where('requestId', '=', requestId)
        .execute();
      await recordTold(tx, requestId, untold);

      const facts = { ...factsOf(request, request.startsAt), ...(await districtFactOf(tx, request)) };
      await notify(tx, untold, announcementOf(request), paths.request(requestId), facts, { mayMessage });
    }),
});

/** Makes two announcements of one request take turns, without holding up its offers. Gives the workers messaged so far. */
async function lockAnnouncement({ db }: Tx, requestId: number): Promise<string[]> {
  const { messagedIds } = await db
    .insertInto('requestAnnouncements')
    .values({ requestId })
    .onConflict((conflict) => conflict.column('requestId').doUpdateSet({ requestId }))
    .returning('messagedIds')
    .executeTakeFirstOrThrow();
  return messagedIds;
}
