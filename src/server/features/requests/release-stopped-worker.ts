import { defineTask } from '../../platform/queue/task.ts';
import { readWorker } from '../workers/queries.ts';
import { selectAssignedIds } from './assignments/queries.ts';
import { lapseAssignment } from './assignments/sweep-assignments.ts';
import { lockRequest } from './moves.ts';
import { openStatuses } from './offers/offer-statuses.ts';
import { removeCandidate } from './remove-candidate.ts';

/**
 * Ends the offers, direct requests and assignments of a worker who is stopped for debt, so that nobody waits for a
 * booking that cannot be made. It is a task because a request's lock comes before a worker's.
 */
export const releaseStoppedWorker = defineTask<{ workerId: string }>({
  name: 'release-stopped-worker',
  async run({ db, transaction }, { workerId }) {
    const named = db
      .selectFrom('requests')
      .select('id')
      .where('namedWorkerId', '=', workerId)
      .where('status', '=', 'pending');
    const waiting = await db
      .selectFrom('offers')
      .select('requestId as id')
      .where('workerId', '=', workerId)
      .where('status', 'in', openStatuses)
      .union(named)
      .union(selectAssignedIds(db, workerId).clearSelect().select('requestId as id'))
      .execute();

    for (const { id } of waiting)
      await transaction(async (tx) => {
        const request = await lockRequest(tx, 'system', id);
        const worker = await readWorker(tx, workerId);
        if (worker.takesJobs) return;
        if (request.assignment?.workerId === workerId) await lapseAssignment(tx, request);
        await removeCandidate(tx, request, worker);
      });
  },
});
