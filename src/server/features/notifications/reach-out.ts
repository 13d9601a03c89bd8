// Which notifications follow a person out of the app, and the job that sends them on their way.
import { defineTask } from '../../platform/queue/queue.ts';
import { mailNotice } from './mail-notice.ts';
import { headlineOf, type NoticeKind } from './notice-texts.ts';
import { pushTo } from './push-to.ts';
import { readWithReaders } from './queries.ts';

const needAnAnswer = new Set<NoticeKind>([
  'idApproved',
  'idRejected',
  'requestMatches',
  'requestDirect',
  'directDeclined',
  'requestCancelled',
  'requestExpired',
  'offerMade',
  'offerChanged',
  'offerNeedsRenewal',
  'offerAccepted',
  'lowerPriceAsked',
  'bookingConfirmed',
  'priceDeclined',
  'priceLapsed',
  'gaveUp',
  'dateProposed',
  'finished',
  'notFinished',
  'caseOpened',
  'extraAsked',
  'extraMaterialsAsked',
  'moneyRecorded',
  'moneyDisputed',
  'warrantyClaimed',
  'orderStranded',
  'orderUnclaimed',
  'materialsLost',
  'paymentDeclined',
  'paymentUnused',
  'receiptRefused',
  'orderUndelivered',
  'orderCancelled',
  'workerRemoved',
  'requestRemoved',
  'promotionRemoved',
  'settlementVoided',
  'flagWaiting',
  'contactWaiting',
  'idSubmitted',
  'caseWaiting',
  'chatReported',
  'orderToShip',
  'receiptWaiting',
  'returnWaiting',
  'refundWaiting',
]);

/** Worth a glance now, and stale by the time that mail is read. */
const timely = new Set<NoticeKind>([
  'extraApproved',
  'extraDeclined',
  'orderHeld',
  'dateMoved',
  'dateKept',
  'onTheWay',
  'arrived',
  'completed',
  'caseClosed',
  'orderPaid',
  'orderShipped',
  'orderExpired',
  'returnAccepted',
  'returnRefused',
  'refundMade',
  'settlementRecorded',
]);

export function reachOf(kind: NoticeKind): 'pushAndMail' | 'push' | undefined {
  if (needAnAnswer.has(kind)) return 'pushAndMail';
  return timely.has(kind) ? 'push' : undefined;
}

/** One job follows for each device and each mail, so that a retry repeats only what failed. */
export const reachOut = defineTask<{ ids: number[] }>({
  name: 'reach-out',
  run: ({ transaction }, { ids }) =>
    transaction(async (tx) => {
      const unread = (await readWithReaders(tx, ids)).filter(({ isRead }) => !isRead);
      const pushes = unread.map(({ userId, kind, details, link, lang }) => ({
        userId,
        kind,
        link,
        lang,
        body: headlineOf(kind, details, lang),
        tag: link,
      }));
      await pushTo(tx, 'push', pushes);

      const mailed = unread.filter(({ kind, wantsEmail }) => wantsEmail !== false && reachOf(kind) === 'pushAndMail');
      await tx.enqueueEach(
        mailNotice,
        mailed.map(({ id }) => ({ id })),
      );
    }),
});
