// An enrolled worker consents only by claiming the account. Without a claim, everything about the worker is erased.
import { MINUTE } from '../../../contract/rules/cairo-time.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { sweepEach } from '../../platform/queue/sweep-each.ts';
import { defineTask } from '../../platform/queue/task.ts';
import { lockAccountToErase } from '../accounts/lock-account.ts';
import { audit } from '../audit/audit.ts';
import { lockEnrolment, lockUnclaimed } from '../enrolment/lock-enrolment.ts';
import { listExpiredIds } from '../enrolment/queries.ts';
import { eraseForGood } from './erase-person.ts';

export async function dropEnrolment(tx: Tx, verifier: Actor, userId: string): Promise<void> {
  await lockUnclaimed(tx, userId);
  await eraseForGood(tx, await lockAccountToErase(tx, userId));
  await audit(tx, verifier.id, 'enrolment.drop', userId);
}

export const sweepEnrolments = defineTask({
  name: 'sweep-enrolments',
  every: MINUTE,
  run: async (context) =>
    sweepEach(context, await listExpiredIds(context), eraseIfUnclaimed, 'An enrolment could not be erased'),
});

/** It may have been claimed or dropped at the last moment. */
async function eraseIfUnclaimed(tx: Tx, userId: string): Promise<void> {
  const enrolment = await lockEnrolment(tx, userId);
  if (enrolment && !enrolment.claimedAt) await eraseForGood(tx, await lockAccountToErase(tx, userId));
}
