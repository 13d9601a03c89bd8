import { MINUTE } from '../../../contract/rules/cairo-time.ts';
import type { Tx } from '../../platform/context.ts';
import { sweepEach } from '../../platform/queue/sweep-each.ts';
import { defineTask } from '../../platform/queue/task.ts';
import { actOnDeadline, listOverdueRequestIds } from '../jobs/act-on-deadline.ts';
import { moveJobOf } from './booking/follow-job.ts';
import { type LockedRequest, lockRequest, move, recordRequestEvent } from './moves.ts';
import { openStatuses, shiftOffers } from './offers/offer-statuses.ts';
import { releaseIfSuspended } from './release-account.ts';
import { tell, tellCustomer } from './tell.ts';
import { expireCall } from './urgent/end-call.ts';

/** Deadlines are columns, not delayed tasks, so they hold after downtime or a restore. */
export const sweepDeadlines = defineTask({
  name: 'sweep-deadlines',
  every: MINUTE,
  async run(context) {
    const { db, now } = context;
    const expired = await db
      .selectFrom('requests')
      .select('id')
      .where('status', '=', 'pending')
      .where('expiresAt', '<=', now)
      .execute();

    const ids = [...expired.map(({ id }) => id), ...(await listOverdueRequestIds(context))];
    await sweepEach(context, ids, actIfDue, "A request's deadline failed");
  },
});

async function actIfDue(tx: Tx, id: number): Promise<void> {
  const request = await lockRequest(tx, 'system', id);
  if (request.jobId)
    await moveJobOf(tx, request, async (job) => {
      if (job.stageTotals) await releaseIfSuspended(tx, job);
      return actOnDeadline(tx, job);
    });
  else if (request.status === 'pending' && request.expiresAt <= tx.now) await expire(tx, request);
}

async function expire(tx: Tx, request: LockedRequest): Promise<void> {
  if (request.kind === 'urgent') return expireCall(tx, request);
  await move(tx, request, 'expire');
  await recordRequestEvent(tx, request, 'expired');
  await tell(tx, await shiftOffers(tx, request.id, openStatuses, 'rejected'), request, 'offerExpired');
  const notice = request.project ? 'projectExpired' : 'requestExpired';
  await tellCustomer(tx, request, request.kind === 'menu' ? 'menuJobLapsed' : notice);
}
