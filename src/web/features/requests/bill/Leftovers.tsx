import { Banknote } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ServiceRequest } from '../../../../contract/requests.ts';
import { useBillTexts } from '../../../i18n/bill.ts';
import { useFormat } from '../../../i18n/format.ts';
import { Notice } from '../../../ui/Notice.tsx';

/** What a booking that fell through has left to settle. */
export function Leftovers({
  request: { leftovers, relation },
  strandedOrder,
}: {
  request: ServiceRequest;
  strandedOrder: (id: number) => ReactNode;
}) {
  const t = useBillTexts();
  const format = useFormat();
  return (
    <>
      {relation === 'owner' && leftovers.orderIds.map(strandedOrder)}
      {leftovers.payments.map(({ id, workerName: name, amount, isConfirmed }) => (
        <Notice
          key={id}
          tone="plain"
          icon={Banknote}
          title={t(isConfirmed ? 'leftPaid' : 'leftUnconfirmed', { name, amount: format.pounds(amount) })}
        >
          {t('leftAdvice')}
        </Notice>
      ))}
    </>
  );
}
