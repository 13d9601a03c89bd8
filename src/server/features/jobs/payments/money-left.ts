// Money that was paid on a job which then ended unfinished, or stopped below what had been paid.
import { sql } from 'kysely';
import type { MoneyLeft } from '../../../../contract/api/jobs/bill.ts';
import { after, DAY } from '../../../../contract/rules/cairo-time.ts';
import { withoutRepeats } from '../../../../contract/rules/lifecycles/job-payment.ts';
import { toPounds } from '../../../../contract/rules/money.ts';
import type { Actor, Scope } from '../../../platform/context.ts';
import { isCurrent } from '../queries.ts';
import { isStopped } from '../stages/staging.ts';
import { outOf, paidOf, returnedOf, selectMoneyRecords, totalOf } from './payment-rows.ts';

/** The two may have agreed that the worker keeps the money, so the site does not chase it for ever. */
const TIME_TO_RETURN = 30 * DAY;

const hasLatelyFallen = (now: Date) =>
  sql<boolean>`((not ${isCurrent} or ${isStopped}) and jobs.ended_at > ${after(now, -TIME_TO_RETURN)})`;

/** Of such a job: what its worker keeps. */
const keptOfJob = sql<number>`case when jobs.status = 'completed' then jobs.price else 0 end`;

/** Whether the worker has confirmed money to give back, whose return nobody has recorded. */
export function holdsDeposit({ now }: Scope, workerId: string) {
  return sql<boolean>`exists (select from jobs
    where worker_id = ${workerId} and ${hasLatelyFallen(now)} and ${keptOfJob} < (
      select sum(case when returns_id is null then amount else -amount end) from job_payments payment
      where job_id = jobs.id and (payment.status = 'confirmed' or payment.status = 'recorded' and returns_id is not null)))`;
}

export async function readMoneyLeft({ db, now }: Scope, party: Actor): Promise<MoneyLeft> {
  const records = await selectMoneyRecords(db)
    .innerJoin('jobs', 'jobs.id', 'jobPayments.jobId')
    .select(['requestId', keptOfJob.as('kept')])
    .where(party.role === 'Worker' ? 'workerId' : 'customerId', '=', party.id)
    .where(hasLatelyFallen(now))
    .execute();

  return [...new Map(records.map((record) => [record.jobId, record])).values()].flatMap(
    ({ jobId, requestId, kept }) => {
      const own = records.filter((record) => record.jobId === jobId);
      // A stopped project still has a bill, and this must agree with it.
      const left = kept > 0 ? paidOf(own) - kept : totalOf(withoutRepeats(outOf(own, null))) - returnedOf(own);
      return left > 0 ? { jobId, requestId, amount: toPounds(left) } : [];
    },
  );
}
