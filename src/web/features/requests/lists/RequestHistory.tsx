import { paths } from '../../../../contract/rules/paths.ts';
import { useCommonTexts } from '../../../i18n/common.ts';
import { pollInterval } from '../../../platform/connection.ts';
import { usePaged } from '../../../platform/queries.ts';
import { useChosenParam } from '../../../platform/search-params.ts';
import { ButtonLink } from '../../../ui/Button.tsx';
import { Filter } from '../../../ui/forms/Choice.tsx';
import { Empty, PagedList } from '../../../ui/States.tsx';
import { requestsCall } from '../calls.ts';
import { useRequestTexts } from '../texts.ts';
import { RequestCard } from './RequestCard.tsx';

const filters = ['all', 'open', 'completed', 'ended'] as const;

export function RequestHistory() {
  const t = useRequestTexts();
  const common = useCommonTexts();
  const [filter, setFilter] = useChosenParam('status', filters);
  const requests = usePaged(...requestsCall({ status: filter === 'all' ? undefined : filter }), {
    refetchInterval: pollInterval,
  });
  const options = filters.map((value) => ({ value, label: value === 'all' ? common('all') : t(`${value}Ones`) }));

  return (
    <div className="flex flex-col gap-3">
      <Filter label={t('status')} options={options} value={filter} onChange={setFilter} />
      <PagedList
        query={requests}
        empty={
          <Empty
            title={t('noRequests')}
            action={<ButtonLink to={paths.newRequest}>{common('requestWorker')}</ButtonLink>}
          />
        }
      >
        {(request) => <RequestCard key={request.id} request={request} />}
      </PagedList>
    </div>
  );
}
