// The calls on a record of money, and the sums that several screens need.
import type { Bill, MoneyRecord } from '../../../../contract/api/jobs/bill.ts';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import type { Party } from '../../../../contract/rules/lifecycles/job.ts';
import { isLive, withoutRepeats } from '../../../../contract/rules/lifecycles/job-payment.ts';
import type { Relation } from '../../../../contract/rules/lifecycles/lifecycle.ts';
import { addUp } from '../../../../contract/rules/money.ts';
import { useFormat } from '../../../i18n/format.ts';
import { api } from '../../../platform/api.ts';
import { sendOnce } from '../../../platform/once.ts';
import { shown } from '../shown.ts';
import { usePaymentTexts } from './texts.ts';

/** A worker whose job has ended is still that side of its records. */
export const partyOf = (relation: Relation): Party => (relation === 'owner' ? 'owner' : 'bookedWorker');

const liveTotalOf = (records: MoneyRecord[]) => addUp(...records.filter(isLive).map(({ amount }) => amount));

/** What neither side has recorded yet, of a price or of a payment that is to be returned. */
export const unrecordedOf = (whole: number, records: MoneyRecord[]) => addUp(whole, -liveTotalOf(records));

/** What a project's customer should have paid by now, and neither side has recorded. */
export function dueOf({ staging, bill }: ServiceRequest): number {
  return staging && bill ? unrecordedOf(staging.earned, bill.payments) : 0;
}

export async function answerRecord(
  { id }: MoneyRecord,
  answer: 'dispute' | 'withdraw' | 'reverse' | 'keep',
): Promise<ServiceRequest> {
  return shown(await api(`POST /api/job-payments/{id}/${answer}`, { params: { id } }));
}

export async function confirmRecord({ id }: MoneyRecord, sameAs?: MoneyRecord): Promise<ServiceRequest> {
  const input = { params: { id }, body: { sameAs: sameAs?.id } };
  const confirm = (idempotencyKey: string) => api('POST /api/job-payments/{id}/confirm', input, { idempotencyKey });
  return shown(await sendOnce(`confirm-payment:${id}`, confirm, sameAs && String(sameAs.id)));
}

/** What a sheet that ends a job must say about its payments, confirmed or not. */
export function usePaidNote(bill: Bill | null | undefined, relation: Relation): string {
  const t = usePaymentTexts();
  const format = useFormat();
  const paid = liveTotalOf(withoutRepeats(bill?.payments ?? []));
  return paid > 0
    ? t(`${relation === 'admin' ? relation : partyOf(relation)}HasPaid`, { amount: format.pounds(paid) })
    : '';
}
