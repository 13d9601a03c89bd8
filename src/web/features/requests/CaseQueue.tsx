import { useConsoleTexts } from '../../i18n/console.ts';
import { useFormat } from '../../i18n/format.ts';
import { OpenOrClosed } from '../../platform/OpenOrClosed.tsx';
import { useServiceOf } from '../../platform/site.ts';
import { TradeIcon } from '../../ui/Art.tsx';
import { QueueItem } from '../../ui/Queue.tsx';

export function CaseQueue() {
  const t = useConsoleTexts();
  const format = useFormat();
  const serviceOf = useServiceOf();
  return (
    <OpenOrClosed route="GET /api/admin/cases">
      {({ id, serviceId, customerName, workerName, origin, openedAt }) => (
        <QueueItem
          key={id}
          to={`/admin/cases/${id}`}
          lead={<TradeIcon trade={serviceOf(serviceId)} className="size-11" />}
          title={format.list([customerName, workerName])}
          detail={t(origin)}
          age={format.ago(openedAt)}
        />
      )}
    </OpenOrClosed>
  );
}
