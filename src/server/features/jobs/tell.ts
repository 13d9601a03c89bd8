// Notices about a job. They lead to the page of its request.
import { firstName } from '../../../contract/rules/input.ts';
import type { Lang } from '../../../contract/rules/lang.ts';
import { paths } from '../../../contract/rules/paths.ts';
import type { Tx } from '../../platform/context.ts';
import type { NoticeDetails } from '../notifications/notice.ts';
import type { NoticeKind } from '../notifications/notice-kinds.ts';
import { notify } from '../notifications/notify.ts';
import { amountToPay } from './amount-to-pay.ts';
import type { JobRow } from './job-rows.ts';
import type { LockedJob } from './moves.ts';
import { showWork } from './views/booked-items.ts';

/** A job, or a request that has none yet. */
type Work = Pick<
  JobRow,
  'description' | 'items' | 'userName' | 'nameAr' | 'nameEn' | 'area' | 'price' | 'couponDiscount'
>;

/** The facts that a notice keeps for its text to draw on. */
export function factsOf(work: Work, startsAt: Date): NoticeDetails {
  const itemsIn = (lang: Lang) => openingWordsOf(showWork(lang, work).description);
  return {
    ...(work.items.length > 0
      ? { items: { ar: itemsIn('ar'), en: itemsIn('en') } }
      : { job: openingWordsOf(work.description) }),
    name: firstName(work.userName),
    service: { ar: work.nameAr, en: work.nameEn },
    area: work.area,
    price: amountToPay(work),
    when: startsAt.toISOString(),
  };
}

function openingWordsOf(description: string): string {
  const opening = /^.{1,40}(?=\s|$)|^.{1,40}/u.exec(description)?.[0] ?? '';
  return opening === description ? opening : `${opening}…`;
}

function tell(tx: Tx, userId: string, job: JobRow, kind: NoticeKind, details?: NoticeDetails): Promise<void> {
  return notify(tx, [userId], kind, paths.request(job.requestId), { ...factsOf(job, job.visit.startsAt), ...details });
}

export function tellCustomer(tx: Tx, job: JobRow, kind: NoticeKind, details?: NoticeDetails): Promise<void> {
  return tell(tx, job.customerId, job, kind, { name: job.workerName, ...details });
}

export function tellWorker(tx: Tx, job: JobRow, kind: NoticeKind, details?: NoticeDetails): Promise<void> {
  return tell(tx, job.workerId, job, kind, { credit: job.couponDiscount || undefined, ...details });
}

/** Tells the party that did not make the move. */
export function tellOtherParty(tx: Tx, job: LockedJob, kind: NoticeKind, details?: NoticeDetails): Promise<void> {
  return (job.mover === 'owner' ? tellWorker : tellCustomer)(tx, job, kind, details);
}

export async function tellBoth(tx: Tx, job: JobRow, kind: NoticeKind, details?: NoticeDetails): Promise<void> {
  await tellCustomer(tx, job, kind, details);
  await tellWorker(tx, job, kind, details);
}
