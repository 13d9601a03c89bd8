import { firstName } from '../../../contract/rules/input.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import type { NoticeKind } from '../notifications/notice-kinds.ts';
import type { NoticeDetails } from '../notifications/notice.ts';
import { notify } from '../notifications/notify.ts';
import { bookingOf } from './moves.ts';
import type { RequestRow } from './request-rows.ts';

export const linkTo = ({ id }: { id: number }) => `/Offers/${id}`;

/** Notifies people about a request. Each notice keeps the request's facts, for its text to draw on. */
export function tell(
  tx: Tx,
  userIds: string[],
  request: RequestRow,
  kind: NoticeKind,
  details: NoticeDetails = {},
): Promise<void> {
  return notify(tx, userIds, kind, linkTo(request), {
    job: openingWordsOf(request.description),
    name: firstName(request.userName),
    service: { ar: request.nameAr, en: request.nameEn },
    area: request.area,
    price: request.booking?.price ?? request.price,
    when: request.startsAt.toISOString(),
    ...details,
  });
}

function openingWordsOf(description: string): string {
  const opening = /^.{1,40}(?=\s|$)|^.{1,40}/u.exec(description)?.[0] ?? '';
  return opening === description ? opening : `${opening}…`;
}

export function tellCustomer(tx: Tx, request: RequestRow, kind: NoticeKind, details?: NoticeDetails): Promise<void> {
  return tell(tx, [request.customerId], request, kind, { name: request.workerName ?? undefined, ...details });
}

export function tellWorker(tx: Tx, request: RequestRow, kind: NoticeKind, details?: NoticeDetails): Promise<void> {
  return tell(tx, [bookingOf(request).workerId], request, kind, details);
}

export const tellOther = (party: Actor) => (party.role === 'Worker' ? tellCustomer : tellWorker);

export async function tellBoth(tx: Tx, request: RequestRow, kind: NoticeKind, details?: NoticeDetails): Promise<void> {
  await tellCustomer(tx, request, kind, details);
  await tellWorker(tx, request, kind, details);
}

/** The worker whom a direct request names, while he may still answer it. */
export function namedWorkerOf(request: RequestRow): string[] {
  return request.namedWorkerId && !request.isDeclined ? [request.namedWorkerId] : [];
}
