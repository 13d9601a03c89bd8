import { paths } from '../../../contract/rules/paths.ts';
import type { Scope } from '../../platform/context.ts';
import type { NoticeKind } from '../notifications/notice-kinds.ts';
import type { UnseenNotice } from '../notifications/phone/reachable.ts';
import { listLaterKinds } from '../notifications/queries.ts';
import { selectEvents } from '../timeline/queries.ts';
import { isCandidateFor } from './candidates.ts';
import { isPastItsDay } from './expiry.ts';
import { readRequest, type RequestRow } from './request-rows.ts';
import { announcementOf } from './tell.ts';

const callsForAnOffer: NoticeKind[] = [
  'requestMatches',
  'requestDirect',
  'projectMatches',
  'projectDirect',
  'becameRepair',
  'becameInspection',
  'offerNeedsRenewal',
  'offerTimeGone',
];
const tellsOfAnOffer: NoticeKind[] = ['offerMade', 'offerChanged', 'inspectionOffered', 'quoteMade'];
/** Answers that are not on the timeline, and show only in what the other party is told. */
const tellsOfAnAnswer: NoticeKind[] = [
  'extraApproved',
  'extraDeclined',
  'moneyConfirmed',
  'moneyCountedOnce',
  'moneyDisputed',
  'reversalAgreed',
  'reversalDropped',
  'dateKept',
];

/** Whether a notice about a request has lost its point: the request has moved on, or the reader has answered. */
export async function isStaleRequestNotice(scope: Scope, notice: UnseenNotice): Promise<boolean> {
  const { kind, link, userId } = notice;
  const id = Number(link.split('/').at(-1));
  if (!id || link !== paths.request(id)) return false;

  const request = await readRequest(scope, id);
  if (kind === announcementOf(request) && !(await isCandidateFor(scope, id, userId))) return true;
  const isOpen = request.status === 'pending' && !isPastItsDay(request, scope.now);
  if (callsForAnOffer.includes(kind)) return !isOpen || (await hasWorkerAnswered(scope, id, notice));
  if (tellsOfAnOffer.includes(kind) && !(isOpen && (await selectPendingOffers(scope, id).executeTakeFirst())))
    return true;
  return [request.customerId, request.bookedWorkerId].includes(userId) && hasMovedSince(scope, request, notice);
}

function selectPendingOffers({ db }: Scope, requestId: number) {
  return db
    .selectFrom('offers')
    .select('id')
    .where((eb) => eb.and({ requestId, status: 'pending' }))
    .limit(1);
}

async function hasWorkerAnswered(scope: Scope, requestId: number, notice: UnseenNotice): Promise<boolean> {
  const { userId: workerId, createdAt } = notice;
  const offer = selectPendingOffers(scope, requestId)
    .where('workerId', '=', workerId)
    .where('updatedAt', '>', createdAt);
  const dismissal = scope.db
    .selectFrom('requestDismissals')
    .select('requestId')
    .where((eb) => eb.and({ requestId, workerId }));
  return Boolean((await offer.executeTakeFirst()) ?? (await dismissal.executeTakeFirst()));
}

async function hasMovedSince(scope: Scope, request: RequestRow, notice: UnseenNotice): Promise<boolean> {
  const isCustomer = request.customerId === notice.userId;
  const otherId = isCustomer ? request.bookedWorkerId : request.customerId;
  const toldOther = otherId ? await listLaterKinds(scope, otherId, notice) : [];
  if (toldOther.some((kind) => tellsOfAnAnswer.includes(kind))) return true;

  const move = await selectEvents(scope.db)
    .select('id')
    .where((eb) => eb.and({ requestId: request.id, mover: isCustomer ? 'owner' : 'bookedWorker' }))
    .where('at', '>', notice.createdAt)
    .executeTakeFirst();
  return move !== undefined;
}
