import type { Progress } from '../../../contract/rules/lifecycles/request.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { bookingOf, lockAndMove, type LockedRequest, recordEvent, updateBooking } from './moves.ts';
import { releaseAccount } from './release-account.ts';
import { dueOf } from './schedule.ts';
import { tellCustomer, tellWorker } from './tell.ts';

const moveTo = { onTheWay: 'setOff', arrived: 'arrive', finished: 'finish' } as const;

export async function reportProgress(tx: Tx, worker: Actor, id: number, step: keyof typeof moveTo): Promise<void> {
  const request = await lockAndMove(tx, worker, id, moveTo[step]);
  await setProgress(tx, request, step);
  // Finished work has no date left to move.
  if (step === 'finished') await updateBooking(tx, request, { proposedStartsAt: null, proposedBy: null });
  await recordEvent(tx, request, step);
  await tellCustomer(tx, request, step);
}

export async function denyFinish(tx: Tx, customer: Actor, id: number, { reason }: { reason?: string }): Promise<void> {
  const request = await lockAndMove(tx, customer, id, 'denyFinish');
  await setProgress(tx, request, 'arrived');
  await recordEvent(tx, request, 'notFinished', reason);
  await tellWorker(tx, request, 'notFinished', { reason });

  // If he has been suspended since he said it, the job was left booked only as finished work.
  const { workerId } = bookingOf(request);
  const { isActive } = await tx.db
    .selectFrom('users')
    .select('isActive')
    .where('id', '=', workerId)
    .executeTakeFirstOrThrow();
  if (!isActive) await tx.enqueue(releaseAccount, { userId: workerId });
}

function setProgress(tx: Tx, request: LockedRequest, progress: Progress): Promise<void> {
  return updateBooking(tx, request, {
    progress,
    dueAt: dueOf({ priceConfirmed: true, progress }, request.startsAt, tx.now),
  });
}
