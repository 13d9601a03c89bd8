import { after, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import type { Tx } from '../../../platform/context.ts';
import { amountToPay } from '../../jobs/amount-to-pay.ts';
import { type LockedRequest, updateRequest } from '../moves.ts';
import { districtFactOf, tell, tellCustomer } from '../tell.ts';
import type { AssignedTerms } from './tables.ts';

/** How long a worker may stay silent before staff are told. The shorter is for work that is wanted now. */
const MINUTES_TO_ANSWER = { now: 5, later: 30 };

/** An assignment can be accepted until its visit would start, and always for this long. */
const SHORTEST_LIFE = 30 * MINUTE;

export interface Asking {
  workerId: string;
  workerName: string;
  clerkId: string;
}

/** Stores an assignment that waits for its worker's yes, and tells both sides so. */
export async function askWorker(tx: Tx, request: LockedRequest, asking: Asking, terms: AssignedTerms): Promise<void> {
  const { workerId, workerName: name, clerkId } = asking;
  const { now } = tx;
  const { startsAt } = terms;
  const soonest = after(now, SHORTEST_LIFE);
  // An urgent call rings other workers for as long as it waits, so it cannot wait for long.
  const isLater = startsAt !== null && startsAt > soonest && request.kind !== 'urgent';
  const lapsesAt = isLater ? startsAt : soonest;
  const overdueAt = after(now, MINUTES_TO_ANSWER[isLater ? 'later' : 'now'] * MINUTE);

  await tx.db
    .insertInto('assignments')
    .values({
      ...terms,
      requestId: request.id,
      workerId,
      clerkId,
      status: 'waiting',
      assignedAt: now,
      overdueAt,
      lapsesAt,
    })
    .execute();
  if (request.expiresAt < lapsesAt) await updateRequest(tx, request, { expiresAt: lapsesAt });

  const facts = { price: amountToPay({ ...request, ...terms }), when: startsAt?.toISOString() };
  await tell(tx, [workerId], request, startsAt ? 'assignedToYou' : 'assignedToYouNow', {
    ...facts,
    ...(await districtFactOf(tx, request)),
    credit: request.couponDiscount || undefined,
  });
  await tellCustomer(tx, request, request.jobId ? 'takeOverAsked' : 'workerAsked', { ...facts, name });
}
