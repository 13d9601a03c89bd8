// The customer's link for whoever is at home. A request has one at most.
import { sql } from 'kysely';
import { paths } from '../../../../contract/rules/paths.ts';
import type { Actor, Scope, Tx } from '../../../platform/context.ts';
import type { Db } from '../../../platform/db/database.ts';
import { newLinkToken } from '../../../platform/link-tokens.ts';
import { checkMove, type LockedJob } from '../../jobs/moves.ts';
import { selectCurrentJobs } from '../../jobs/queries.ts';
import { lockRequest } from '../moves.ts';

/** A link ends with its job. Only a menu job's follows its request to the next worker, since the booking stands. */
export function selectLiveLinks(db: Db) {
  return db
    .selectFrom('visitLinks')
    .innerJoin('requests', 'requests.id', 'visitLinks.requestId')
    .leftJoin(selectCurrentJobs(db).as('job'), 'job.requestId', 'requests.id')
    .where('requests.status', 'in', ['pending', 'waitingForExecution'])
    .where(sql<boolean>`(job.id = visit_links.job_id or requests.kind = 'menu')`);
}

/** As a path of the site. */
export async function readSharedLink({ db, keys }: Scope, requestId: number): Promise<string | null> {
  const link = await selectLiveLinks(db).select('sealedToken').where('requests.id', '=', requestId).executeTakeFirst();
  return link ? paths.sharedVisit(keys.unsealText(link.sealedToken)) : null;
}

export async function shareVisit(tx: Tx, job: LockedJob): Promise<void> {
  checkMove(tx, job, 'shareVisit');
  const { requestId } = job;
  if (await readSharedLink(tx, requestId)) return;

  const link = { jobId: job.id, ...newLinkToken(tx.keys), createdAt: tx.now };
  await tx.db
    .insertInto('visitLinks')
    .values({ ...link, requestId })
    .onConflict((conflict) => conflict.column('requestId').doUpdateSet(link))
    .execute();
}

export async function unshareVisit(tx: Tx, customer: Actor, requestId: number): Promise<void> {
  await lockRequest(tx, customer, requestId);
  await tx.db.deleteFrom('visitLinks').where('requestId', '=', requestId).execute();
}
