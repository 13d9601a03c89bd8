import { Package } from 'lucide-react';
import type { JobOrder } from '../../../../contract/api/jobs/bill.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import { ButtonLink } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useBillTexts } from './texts.ts';

/** Warns that the job's materials are unpaid, and that their order will expire. */
export function UnpaidMaterials({ order }: { order: JobOrder }) {
  const t = useBillTexts();
  const format = useFormat();
  const { id, status, paymentStatus, receiptStatus, payBy, cost } = order;
  if (!payBy || status !== 'placed' || paymentStatus !== 'waitingForPayment' || receiptStatus === 'pending')
    return null;

  const pay = <ButtonLink to={paths.orders(id)}>{t('payNow', { amount: format.pounds(cost) })}</ButtonLink>;
  return (
    <Notice tone="waiting" icon={Package} title={t('materialsUnpaid')} actions={pay}>
      {t('payBefore', { when: format.appointment(payBy) })}
    </Notice>
  );
}
