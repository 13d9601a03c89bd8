import { sql } from 'kysely';
import type { Tx } from '../../platform/context.ts';
import { defineTask } from '../../platform/queue/task.ts';
import { readAccountState } from '../accounts/queries.ts';
import { removeParty } from '../jobs/endings/remove-party.ts';
import type { LockedJob } from '../jobs/moves.ts';
import { selectJobsOf } from '../jobs/queries.ts';
import { selectAssignedIds } from './assignments/queries.ts';
import { lapseAssignment } from './assignments/sweep-assignments.ts';
import { moveJobOf } from './booking/follow-job.ts';
import { cancelUnbooked } from './cancel-request.ts';
import { lockRequest } from './moves.ts';
import { removeCandidate } from './remove-candidate.ts';
import { statusGroups } from './views/list-requests.ts';

/**
 * Frees everyone who was waiting on an account that has been suspended or deleted.
 * It runs after the account has closed, one request at a time, because a request's lock comes before an account's.
 */
export const releaseAccount = defineTask<{ userId: string }>({
  name: 'release-account',
  async run({ db, transaction }, { userId }) {
    const booked = selectJobsOf(db, userId).select('requestId');
    const requests = await db
      .selectFrom('requests')
      .select('id')
      .where('status', 'in', statusGroups.open)
      .where(
        sql<boolean>`(${userId} in (customer_id, named_worker_id)
          or id in (select request_id from offers where worker_id = ${userId} union all ${booked}
            union all ${selectAssignedIds(db, userId)}))`,
      )
      .execute();
    for (const { id } of requests) await transaction((tx) => release(tx, id, userId));
  },
});

/** A job outlasts a party's suspension while finished work or a stage waits for its answer. After the answer, it must not. */
export async function releaseIfSuspended(tx: Tx, { workerId, customerId }: LockedJob): Promise<void> {
  for (const userId of [workerId, customerId]) {
    const { isActive } = await readAccountState(tx, userId);
    if (!isActive) await tx.enqueue(releaseAccount, { userId });
  }
}

async function release(tx: Tx, id: number, userId: string): Promise<void> {
  const request = await lockRequest(tx, 'system', id);
  const { name, isActive } = await readAccountState(tx, userId);
  // An admin has restored the account meanwhile.
  if (isActive) return;

  if (request.assignment?.workerId === userId) await lapseAssignment(tx, request);

  const isCustomer = request.customerId === userId;
  if (request.jobId && (isCustomer || request.bookedWorkerId === userId))
    await moveJobOf(tx, request, (job) => removeParty(tx, job, userId));
  else if (!isCustomer) await removeCandidate(tx, request, { id: userId, name });
  else if (request.status === 'pending') await cancelUnbooked(tx, request, 'removeCustomer');
}
