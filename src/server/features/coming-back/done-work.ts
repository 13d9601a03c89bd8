// A completed job among a customer's homes, and the other jobs and requests that are the same work.
import type { InferResult } from 'kysely';
import type { DoneWork } from '../../../contract/api/coming-back/work.ts';
import { cairoDay } from '../../../contract/rules/cairo-time.ts';
import { foldName } from '../../../contract/rules/input.ts';
import type { Lang } from '../../../contract/rules/lang.ts';
import type { Scope } from '../../platform/context.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { isAreaAlike } from '../addresses/twins.ts';
import type { Terms } from '../jobs/terms.ts';
import { showWork } from '../jobs/views/booked-items.ts';
import { selectOpenRequests, selectOwnRequests } from '../requests/views/own-requests.ts';
import { type DoneJob, findHome, type HomeRecord, readHomes } from './homes.ts';

type Work = Pick<Terms, 'serviceId' | 'description' | 'items'>;
type OpenRequest = InferResult<ReturnType<typeof selectOpenRequests>>[number];

export interface History {
  homes: HomeRecord[];
  open: OpenRequest[];
}

export interface JobAtHome {
  job: DoneJob;
  home: HomeRecord;
}

export async function readHistory(scope: Scope, customerId: string): Promise<History> {
  return { homes: await readHomes(scope, customerId), open: await selectOpenRequests(scope.db, customerId).execute() };
}

export function findDoneJob({ homes }: History, requestId: number): JobAtHome | undefined {
  for (const home of homes) {
    const job = home.entries.find((entry) => entry.job?.requestId === requestId)?.job;
    if (job) return { job, home };
  }
  return undefined;
}

export async function requireDoneJob(
  scope: Scope,
  history: History,
  customerId: string,
  requestId: number,
): Promise<JobAtHome> {
  const done = findDoneJob(history, requestId);
  if (done) return done;
  await selectOwnRequests(scope.db, customerId).where('id', '=', requestId).executeTakeFirstOrThrow(notFound);
  throw new Refusal('again.notCompleted');
}

/** Whether doing `later` does all of `earlier`: it has each of its items in any quantity, or else the same description. */
export function covers(later: Work, earlier: Work): boolean {
  if (later.serviceId !== earlier.serviceId) return false;
  if (later.items.length > 0 && earlier.items.length > 0)
    return earlier.items.every(({ menuItemId }) => later.items.some((item) => item.menuItemId === menuItemId));
  const words = foldName(earlier.description);
  return later === earlier || (words !== '' && words === foldName(later.description));
}

/** An inspection with no repair has the words of the work that it looked at, but did none of it. */
const onlyLooked = (job: DoneJob) => job.isInspection && job.extrasTotal === 0;

const didAllOf = (later: DoneJob, earlier: DoneJob) =>
  covers(later, earlier) && (earlier.isInspection || !onlyLooked(later));

/** The home's jobs that cover this one, the latest first. It is among them. */
function jobsCovering({ job, home }: JobAtHome): DoneJob[] {
  return home.entries.flatMap((entry) => (entry.job && didAllOf(entry.job, job) ? entry.job : []));
}

/** A larger job that included this work counts. */
export const lastDoneOn = (done: JobAtHome) => cairoDay((jobsCovering(done)[0] ?? done.job).at);

/** The home's jobs that are this work and no more, the latest first. */
export function sameJobs(done: JobAtHome): DoneJob[] {
  return jobsCovering(done).filter((other) => didAllOf(done.job, other));
}

/** The open requests of the job's trade at its home. One that has no street yet counts by its area. */
export function openRequestsLike({ homes, open }: History, { job, home }: JobAtHome): OpenRequest[] {
  const isAtHome = ({ address: line, ...place }: OpenRequest) =>
    line ? findHome(homes, { ...place, line }) === home : home.doors.some((door) => isAreaAlike(door, place));
  return open.filter((request) => request.serviceId === job.serviceId && isAtHome(request));
}

export function toDoneWork(job: DoneJob, lang: Lang): DoneWork {
  const { requestId, serviceId, isInspection } = job;
  return { requestId, serviceId, isInspection, ...showWork(lang, job), doneOn: cairoDay(job.at) };
}
