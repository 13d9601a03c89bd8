import { defineTask } from '../../platform/queue/task.ts';
import { headlineOf } from './describe-notice.ts';
import { queueNoticeMails, recordNoticeMails } from './mail-notice.ts';
import { goesBy, isCompulsory } from './notice-kinds.ts';
import { queuePhoneNotices } from './phone/queue-notices.ts';
import { pushTo } from './push-to.ts';
import { readWithReaders } from './queries.ts';

interface Data {
  ids: number[];
  /** The records of the notices' mails. Versions before the schema `0012-messages` queued none. */
  mailIds?: number[];
  /** The notices that may go by WhatsApp or SMS. */
  phoneIds?: number[];
}

/** Sends unread notices by push, mail and phone. Each device and message gets its own task, so a retry repeats only what failed. */
export const reachOut = defineTask<Data>({
  name: 'reach-out',
  run: ({ transaction }, { ids, mailIds, phoneIds = [] }) =>
    transaction(async (tx) => {
      const unread = (await readWithReaders(tx, ids)).filter(({ isRead }) => !isRead);
      const pushed = unread.filter(({ kind }) => goesBy(kind, 'push'));
      const pushes = pushed.map(({ userId, kind, details, link, lang }) => ({
        userId,
        kind,
        link,
        lang,
        body: headlineOf(kind, details, lang),
        tag: link,
        isCompulsory: isCompulsory(kind),
      }));
      const pushedUserIds = await pushTo(tx, 'push', pushes);
      await queuePhoneNotices(tx, phoneIds, pushedUserIds);
      await queueNoticeMails(tx, mailIds ?? (await recordNoticeMails(tx, ids)));
    }),
});
