import { reviewStatuses } from '../../../contract/rules/lifecycles/verification.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { useFormat } from '../../i18n/format.ts';
import { pollInterval } from '../../platform/connection.ts';
import { usePaged } from '../../platform/queries.ts';
import { useChosenParam, useSearchParam } from '../../platform/search-params.ts';
import { QueueItem, QueueList } from '../../shared/console/Queue.tsx';
import { useConsoleTexts } from '../../shared/console/texts.ts';
import { useServiceOf } from '../../shared/trades/api.ts';
import { TradeIcon } from '../../shared/trades/TradeIcon.tsx';
import { Filter } from '../../ui/forms/Choice.tsx';
import { SearchField } from '../../ui/forms/SearchField.tsx';

export function ApplicantQueue() {
  const t = useConsoleTexts();
  const format = useFormat();
  const serviceOf = useServiceOf();
  const [status, setStatus] = useChosenParam('status', reviewStatuses);
  const [q, setQ] = useSearchParam('q');
  const applicants = usePaged('GET /api/admin/workers', { query: { status, q } }, { refetchInterval: pollInterval });

  return (
    <>
      <SearchField label={t('search')} value={q} onSearch={setQ} />
      <Filter
        label={t('status')}
        options={reviewStatuses.map((value) => ({ value, label: t(value) }))}
        value={status}
        onChange={setStatus}
      />
      <p className="text-xs text-muted">{t(status === 'pending' ? 'oldestFirst' : 'newestFirst')}</p>
      <QueueList query={applicants}>
        {({ userId, name, serviceId, city, submittedAt }) => (
          <QueueItem
            key={userId}
            to={paths.admin.workers(userId)}
            lead={<TradeIcon trade={serviceOf(serviceId)} className="size-11" />}
            title={name}
            detail={format.list([serviceOf(serviceId).name, format.city(city)])}
            age={submittedAt ? format.ago(submittedAt) : ''}
          />
        )}
      </QueueList>
    </>
  );
}
