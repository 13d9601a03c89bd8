import { sql } from 'kysely';
import { defineTask } from '../../platform/queue/task.ts';
import { matchingWorkers } from '../workers/matching.ts';
import { readRequestRow } from './request-rows.ts';
import { hasDayPassed } from './schedule.ts';
import { linkTo, tell } from './tell.ts';

/** A job of its own, so that the customer waits no longer for five thousand workers than for five. */
export const announceRequest = defineTask<{ requestId: number }>({
  name: 'announce-request',
  run: ({ transaction }, { requestId }) =>
    transaction(async (tx) => {
      const request = await readRequestRow(tx, requestId);
      if (request.status !== 'pending' || request.namedWorkerId || hasDayPassed(request.startsAt, tx.now)) return;

      // Those who have answered it, and those who have yet to read of it the first time.
      const knowsAlready = sql<boolean>`(exists (
        select from notifications where user_id = workers.user_id and not is_read
          and kind = 'requestMatches' and link = ${linkTo(request)}
      ) or workers.user_id in (
        select worker_id from offers where request_id = ${requestId} and status in ('pending', 'setAside')
        union select worker_id from request_dismissals where request_id = ${requestId}
      ))`;
      const workers = await matchingWorkers(tx.db, request)
        .where((eb) => eb.not(knowsAlready))
        .execute();
      await tell(
        tx,
        workers.map(({ userId }) => userId),
        request,
        'requestMatches',
      );
    }),
});
