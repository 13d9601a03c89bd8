import { MINUTE } from '../../../contract/rules/cairo-time.ts';
import type { Tx } from '../../platform/context.ts';
import { defineTask } from '../../platform/queue/task.ts';
import { completeBooking } from './complete-request.ts';
import { type LockedRequest, lockRequest, move, recordEvent } from './moves.ts';
import { shiftOffers, standing } from './offer-statuses.ts';
import { openCase } from './open-case.ts';
import { reopenRequest } from './reopen-request.ts';
import { tell, tellBoth, tellCustomer } from './tell.ts';

/** Deadlines are columns, not delayed jobs, so they hold after downtime or a restore. */
export const sweepDeadlines = defineTask({
  name: 'sweep-deadlines',
  every: MINUTE,
  async run({ db, now, transaction, log }) {
    const due = await db
      .selectFrom('requests')
      .select('id')
      .where('status', '=', 'pending')
      .where('expiresAt', '<=', now)
      .union(
        db
          .selectFrom('bookings')
          .select('requestId as id')
          .where('status', '=', 'open')
          .where('dueAt', '<=', now)
          .where('requestId', 'not in', db.selectFrom('cases').select('requestId').where('closedAt', 'is', null)),
      )
      .execute();

    for (const { id } of due) {
      // One request that fails must not hold back the others. The next sweep tries it again.
      await transaction((tx) => actIfDue(tx, id)).catch((error: unknown) =>
        log.error({ err: error, requestId: id }, 'A deadline failed'),
      );
    }
  },
});

async function actIfDue(tx: Tx, id: number): Promise<void> {
  // Someone may have answered since the sweep looked.
  const request = await lockRequest(tx, 'clock', id);
  const { booking } = request;
  if (request.status === 'pending' && request.expiresAt <= tx.now) return expire(tx, request);
  if (booking?.status !== 'open' || request.hasOpenCase || new Date(booking.dueAt) > tx.now) return;

  if (!booking.priceConfirmed) {
    await move(tx, request, 'lapsePrice');
    await reopenRequest(tx, request, 'priceLapsed');
    await tellBoth(tx, request, 'priceLapsed');
  } else if (booking.progress === 'finished') {
    await move(tx, request, 'completeUnanswered');
    await completeBooking(tx, request);
    await tellBoth(tx, request, 'completed');
  } else {
    await move(tx, request, 'flagSilence');
    await openCase(tx, request, 'silence');
  }
}

async function expire(tx: Tx, request: LockedRequest): Promise<void> {
  await move(tx, request, 'expire');
  await recordEvent(tx, request, 'expired');
  await tell(tx, await shiftOffers(tx, request.id, standing, 'rejected'), request, 'offerExpired');
  await tellCustomer(tx, request, 'requestExpired');
}
