import type { Statement } from '../../../../contract/api/commission/commission.ts';
import { addUp } from '../../../../contract/rules/money.ts';

type Debt = Pick<Statement, 'owed' | 'awaited' | 'debtLimit' | 'stopsAt' | 'isStopped' | 'isStopPutOff'>;

/**
 * What a worker must be told about the debt limit, if anything. In the two `Checking` states the waiting receipts cover
 * enough, so the worker has nothing more to pay.
 */
export function limitStateOf({ owed, awaited, debtLimit, stopsAt, isStopped, isStopPutOff }: Debt) {
  if (!stopsAt || isStopPutOff || debtLimit === null || owed <= debtLimit) return undefined;
  const mustPay = addUp(owed, -awaited) > debtLimit;
  if (isStopped) return mustPay ? 'stopped' : 'stoppedChecking';
  return mustPay ? 'warned' : 'warnedChecking';
}
