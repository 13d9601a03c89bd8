import { sql } from 'kysely';
import { defineJob } from '../../platform/jobs/jobs.ts';
import { matchingWorkers } from '../workers/matching.ts';
import { selectRequests } from './request-rows.ts';
import { hasDayPassed } from './schedule.ts';
import { tell } from './tell.ts';

/** A job of its own, so that the customer waits no longer for five thousand workers than for five. */
export const announceRequest = defineJob<{ requestId: number }>({
  name: 'announce-request',
  run: ({ transaction }, { requestId }) =>
    transaction(async (tx) => {
      const request = await selectRequests(tx.db, 'clock')
        .where('requests.id', '=', requestId)
        .executeTakeFirstOrThrow();
      if (request.status !== 'pending' || request.namedWorkerId || hasDayPassed(request.startsAt, tx.now)) return;

      const hasAnswered = sql<boolean>`workers.user_id in (
        select worker_id from offers where request_id = ${requestId}
        union select worker_id from request_dismissals where request_id = ${requestId})`;
      const workers = await matchingWorkers(tx.db, request)
        .where((eb) => eb.not(hasAnswered))
        .execute();
      await tell(
        tx,
        workers.map(({ userId }) => userId),
        request,
        'requestMatches',
      );
    }),
});
