import { Banknote } from 'lucide-react';
import type { Bill } from '../../../../contract/api/jobs/bill.ts';
import type { Relation } from '../../../../contract/rules/lifecycles/lifecycle.ts';
import { addUp } from '../../../../contract/rules/money.ts';
import { useFormat } from '../../../i18n/format.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { partyOf, unrecordedOf } from '../payments/money.ts';
import { OpenPayments } from '../payments/OpenPayment.tsx';
import { RecordButton } from '../payments/PaymentButtons.tsx';
import { useStageTexts } from './texts.ts';

/** What was paid above a stopped project's price, and the records of its return. */
export function DueBack({ bill: { payments, dueBack }, relation }: { bill: Bill; relation: Relation }) {
  const t = useStageTexts();
  const format = useFormat();
  const unanswered = payments.flatMap(({ returns }) => returns).filter(({ status }) => status === 'recorded');
  const toRecord = unrecordedOf(dueBack, unanswered);
  // Money goes back out of one payment at a time, so the one with the most left takes the fewest records.
  const [source] = payments
    .filter(({ status }) => status === 'confirmed')
    .map((payment) => ({ ...payment, left: unrecordedOf(payment.amount, payment.returns) }))
    .toSorted((a, b) => b.left - a.left);

  const button = source && relation !== 'admin' && toRecord > 0 && (
    <RecordButton
      kind="return"
      id={source.id}
      party={partyOf(relation)}
      method={source.method}
      whole={addUp(source.amount, -source.left, Math.min(source.left, toRecord))}
      records={source.returns}
    />
  );
  return (
    <>
      {payments.map(({ id, returns }) => (
        <OpenPayments key={id} records={returns} areReturns relation={relation} />
      ))}
      {dueBack > 0 && (
        <Notice
          tone="waiting"
          icon={Banknote}
          title={t(relation === 'owner' ? 'dueToYou' : 'dueToCustomer', { amount: format.pounds(dueBack) })}
          actions={button}
        >
          {t('dueBackWhy')} {button && t('recordReturn')}
        </Notice>
      )}
    </>
  );
}
