import { paths } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import { OpenOrClosed } from '../../../shared/console/OpenOrClosed.tsx';
import { QueueItem } from '../../../shared/console/Queue.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';
import { useServiceOf } from '../../../shared/trades/api.ts';
import { TradeIcon } from '../../../shared/trades/TradeIcon.tsx';

export function CaseQueue() {
  const t = useConsoleTexts();
  const format = useFormat();
  const serviceOf = useServiceOf();
  return (
    <OpenOrClosed route="GET /api/admin/cases">
      {({ id, serviceId, customerName, workerName, origin, openedAt }) => (
        <QueueItem
          key={id}
          to={paths.admin.cases(id)}
          lead={<TradeIcon trade={serviceOf(serviceId)} className="size-11" />}
          title={format.list([customerName, workerName])}
          detail={t(origin)}
          age={format.ago(openedAt)}
        />
      )}
    </OpenOrClosed>
  );
}
