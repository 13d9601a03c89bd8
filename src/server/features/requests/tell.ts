// Notices about a request and its offers.
import { paths } from '../../../contract/rules/paths.ts';
import type { Tx } from '../../platform/context.ts';
import { factsOf } from '../jobs/tell.ts';
import type { NoticeDetails } from '../notifications/notice.ts';
import type { NoticeKind } from '../notifications/notice-kinds.ts';
import { notify } from '../notifications/notify.ts';
import { findDistrict } from '../places/queries.ts';
import type { RequestRow } from './request-rows.ts';

export function tell(
  tx: Tx,
  userIds: string[],
  request: RequestRow,
  kind: NoticeKind,
  details?: NoticeDetails,
): Promise<void> {
  return notify(tx, userIds, kind, paths.request(request.id), { ...factsOf(request, request.startsAt), ...details });
}

export function tellCustomer(tx: Tx, request: RequestRow, kind: NoticeKind, details?: NoticeDetails): Promise<void> {
  return tell(tx, [request.customerId], request, kind, { name: request.workerName ?? undefined, ...details });
}

/** The worker whom a direct request names, unless that worker has declined it. */
export function namedWorkerOf(request: RequestRow): string[] {
  return request.namedWorkerId && !request.isDeclined ? [request.namedWorkerId] : [];
}

/** A project's notice names no price, since it may have none. */
export function announcementOf({ project }: Pick<RequestRow, 'project'>): NoticeKind {
  return project ? 'projectMatches' : 'requestMatches';
}

/** For the notice of a new request, whose phone line names the district. */
export async function districtFactOf(tx: Tx, { districtId }: Pick<RequestRow, 'districtId'>): Promise<NoticeDetails> {
  const district = districtId === null ? undefined : await findDistrict(tx, districtId);
  return { district: district && { ar: district.nameAr, en: district.nameEn } };
}
