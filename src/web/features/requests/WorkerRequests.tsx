import { CalendarClock, CircleCheck, Hourglass, Inbox } from 'lucide-react';
import { workerTabs } from '../../../contract/request-lifecycle.ts';
import { useRequestTexts } from '../../i18n/requests.ts';
import { pollInterval } from '../../platform/connection.ts';
import { useApi, usePaged } from '../../platform/queries.ts';
import { useChosenParam } from '../../platform/search-params.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { Empty, PagedList } from '../../ui/States.tsx';
import { Tabs } from '../../ui/Tabs.tsx';
import { RequestCard } from './RequestCard.tsx';
import { WorkerAnswers } from './WorkerAnswers.tsx';

const icons = { offers: Inbox, pending: Hourglass, waitingForExecution: CalendarClock, completed: CircleCheck };

export function WorkerRequests() {
  const t = useRequestTexts();
  const [tab, setTab] = useChosenParam('tab', workerTabs);
  const { data: counts } = useApi('GET /api/requests/tab-counts', {}, { refetchInterval: pollInterval });
  const requests = usePaged('GET /api/requests', { query: { tab } }, { refetchInterval: pollInterval });

  // A count asks for attention, which completed jobs do not need.
  const tabs = workerTabs.map((value) => ({
    value,
    label: t(`${value}Tab`),
    icon: icons[value],
    count: value === 'completed' ? undefined : counts?.[value],
  }));
  const widen = tab === 'offers' && (
    <ButtonLink variant="tint" to="/account">
      {t('widenCoverage')}
    </ButtonLink>
  );

  return (
    <div className="flex min-w-0 flex-col gap-3">
      <Tabs label={t('status')} tabs={tabs} value={tab} onChange={setTab} />
      <PagedList query={requests} shape="h-38 rounded-card" empty={<Empty title={t(`${tab}Empty`)} action={widen} />}>
        {(request) => (
          <RequestCard
            key={request.id}
            request={request}
            actions={(tab === 'offers' || tab === 'pending') && <WorkerAnswers request={request} />}
          />
        )}
      </PagedList>
    </div>
  );
}
