import { Banknote } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import { ButtonLink } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { OpenPayment } from './OpenPayment.tsx';
import { useBillTexts } from './texts.ts';

interface Props {
  request: ServiceRequest;
  strandedOrder: (id: number) => ReactNode;
  chatWith: (userId: string) => ReactNode;
}

/** What a job that fell through has left to settle. */
export function Leftovers({ request: { leftovers, relation, userName, customerId }, strandedOrder, chatWith }: Props) {
  const t = useBillTexts();
  const format = useFormat();
  const isWorker = relation !== 'owner' && relation !== 'admin';

  return (
    <>
      {relation === 'owner' && leftovers.orderIds.map(strandedOrder)}
      {leftovers.payments.map((payment) => {
        const [otherId, name] = isWorker ? [customerId, userName] : [payment.workerId, payment.workerName];
        if (payment.status === 'recorded')
          return <OpenPayment key={payment.id} payment={payment} relation={relation} note={t('leftWith', { name })} />;
        return (
          <Notice
            key={payment.id}
            tone="plain"
            icon={Banknote}
            title={t(isWorker ? 'leftTaken' : 'leftPaid', { name, amount: format.pounds(payment.amount) })}
            actions={
              relation !== 'admin' && (
                <>
                  {otherId && chatWith(otherId)}
                  <ButtonLink variant="outline" to={paths.contact} className="px-2!">
                    {t('askUs')}
                  </ButtonLink>
                </>
              )
            }
          >
            {t('leftAdvice')}
          </Notice>
        );
      })}
    </>
  );
}
