import { useConsoleTexts } from '../../i18n/console.ts';
import { useFormat } from '../../i18n/format.ts';
import { pollInterval } from '../../platform/connection.ts';
import { usePaged } from '../../platform/queries.ts';
import { useChosenParam } from '../../platform/search-params.ts';
import { useServiceOf } from '../../platform/site.ts';
import { TradeIcon } from '../../ui/Art.tsx';
import { Filter } from '../../ui/Choice.tsx';
import { QueueItem } from '../../ui/Queue.tsx';
import { Empty, PagedList } from '../../ui/States.tsx';

const statuses = ['open', 'closed'] as const;

export function CaseQueue() {
  const t = useConsoleTexts();
  const format = useFormat();
  const serviceOf = useServiceOf();
  const [status, setStatus] = useChosenParam('status', statuses);
  const cases = usePaged('GET /api/admin/cases', { query: { status } }, { refetchInterval: pollInterval });

  return (
    <>
      <Filter
        label={t('status')}
        options={statuses.map((value) => ({ value, label: t(value) }))}
        value={status}
        onChange={setStatus}
      />
      <p className="text-xs text-muted">{t(status === 'open' ? 'oldestFirst' : 'newestFirst')}</p>
      <PagedList
        query={cases}
        shape="h-20 rounded-control"
        className="grid grid-cols-1 gap-1"
        empty={<Empty title={t('queueEmpty')} />}
      >
        {({ id, serviceId, customerName, workerName, origin, openedAt }) => (
          <QueueItem
            key={id}
            to={`/admin/cases/${id}`}
            lead={<TradeIcon slug={serviceOf(serviceId).slug} className="size-11" />}
            title={format.list([customerName, workerName])}
            detail={t(origin)}
            age={format.ago(openedAt)}
          />
        )}
      </PagedList>
    </>
  );
}
