import type { Balance } from '../../../../contract/api/commission/commission.ts';
import { after, DAY } from '../../../../contract/rules/cairo-time.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import { toPiastres } from '../../../../contract/rules/money.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import type { Scope, Tx } from '../../../platform/context.ts';
import { notify } from '../../notifications/notify.ts';
import { releaseStoppedWorker } from '../../requests/release-stopped-worker.ts';
import { hasRefusedReceiptSince } from '../receipts/queries.ts';
import { readCommissionTerms } from '../terms.ts';

const WARNING = limits.debtWarningDays * DAY;

interface Outcome {
  isStopped: boolean;
  /** When the warning runs out, if that is still to come. */
  stopsAt?: Date;
}

/** Warns a worker who has gone over the limit, stops one who stays over it, and frees one who is back within it. */
export async function applyDebtLimit(tx: Tx, balance: Balance): Promise<Outcome> {
  const { userId, owed, isStopped } = balance;
  const { debtLimit } = await readCommissionTerms(tx);
  const price = toPiastres(owed);

  if (debtLimit === null || owed <= debtLimit) {
    if (balance.stopsAt) await saveStopTime(tx, userId, null);
    if (isStopped) await notify(tx, [userId], 'debtStopLifted', paths.statement);
    return { isStopped: false };
  }
  if (isStopped) return { isStopped };

  const stopsAt = balance.stopsAt ? new Date(balance.stopsAt) : after(tx.now, WARNING);
  if (!balance.stopsAt) {
    await saveStopTime(tx, userId, stopsAt);
    await notify(tx, [userId], 'debtOverLimit', paths.statement, { price, when: stopsAt.toISOString() });
  }
  if (stopsAt > tx.now) return { isStopped: false, stopsAt };
  if (await isStopPutOff(tx, balance, debtLimit)) return { isStopped: false };

  await notify(tx, [userId], 'debtStopped', paths.statement, { price });
  await tx.enqueue(releaseStoppedWorker, { workerId: userId });
  return { isStopped: true };
}

/** A worker who has paid must not lose work while finance is slow. Bad receipts must not put the stop off for ever. */
export async function isStopPutOff(scope: Scope, balance: Balance, debtLimit: number | null): Promise<boolean> {
  const { userId, owed, awaited, stopsAt, isStopped } = balance;
  if (!stopsAt || isStopped || debtLimit === null) return false;
  const mayHavePaid = toPiastres(owed) - toPiastres(awaited) <= toPiastres(debtLimit);
  const warnedAt = after(new Date(stopsAt), -WARNING);
  return mayHavePaid && !(await hasRefusedReceiptSince(scope, userId, warnedAt));
}

async function saveStopTime({ db }: Tx, workerId: string, stopsAt: Date | null): Promise<void> {
  await db
    .insertInto('debtNotices')
    .values({ workerId, stopsAt })
    .onConflict((conflict) => conflict.column('workerId').doUpdateSet({ stopsAt }))
    .execute();
}
