import { BadgePercent, CalendarClock, CircleCheck, Hourglass, Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { workerTabs } from '../../../../contract/rules/lifecycles/request.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { pollInterval } from '../../../platform/connection.ts';
import { useApi, usePaged } from '../../../platform/queries.ts';
import { useChosenParam } from '../../../platform/search-params.ts';
import { ReadAloud } from '../../../shared/voice/ReadAloud.tsx';
import { ButtonLink } from '../../../ui/Button.tsx';
import { revealLinkedTab } from '../../../ui/reveal-tabs.ts';
import { Empty, PagedList } from '../../../ui/States.tsx';
import { Tabs } from '../../../ui/Tabs.tsx';
import { canNavigate, Navigate } from '../../jobs/Navigate.tsx';
import { requestsCall, tabCountsCall } from '../calls.ts';
import { WorkerAnswers } from '../offers/WorkerAnswers.tsx';
import { useRequestTexts } from '../texts.ts';
import { RequestCard } from './RequestCard.tsx';
import { useRequestWording } from './wording.ts';

const tabNames = [...workerTabs, 'promotions'] as const;

const icons = {
  offers: Inbox,
  pending: Hourglass,
  waitingForExecution: CalendarClock,
  completed: CircleCheck,
  promotions: BadgePercent,
};

export function WorkerRequests({ promotions, isStopped }: { promotions: ReactNode; isStopped: boolean }) {
  const t = useRequestTexts();
  const [tab, setTab] = useChosenParam('tab', tabNames);
  const { data: counts } = useApi(...tabCountsCall, { refetchInterval: pollInterval });

  // A count asks for attention, which the last two do not need.
  const tabs = tabNames.map((value) => ({
    value,
    label: t(`${value}Tab`),
    icon: icons[value],
    count: value === 'completed' || value === 'promotions' ? undefined : counts?.[value],
  }));

  return (
    <div ref={revealLinkedTab} className="flex min-w-0 flex-col gap-3">
      <h2 className="text-lg">{t(tab === 'offers' ? 'newJobs' : 'yourWork')}</h2>
      <Tabs label={t('status')} tabs={tabs} value={tab} onChange={setTab} />
      {tab === 'promotions' ? promotions : <Requests tab={tab} canWiden={tab === 'offers' && !isStopped} />}
    </div>
  );
}

function Requests({ tab, canWiden }: { tab: (typeof workerTabs)[number]; canWiden: boolean }) {
  const t = useRequestTexts();
  const wording = useRequestWording();
  const requests = usePaged(...requestsCall({ tab }), { refetchInterval: pollInterval });
  const widen = canWiden && (
    <ButtonLink variant="tint" to={paths.workerAccount}>
      {t('widenCoverage')}
    </ButtonLink>
  );
  return (
    <PagedList query={requests} shape="h-38 rounded-card" empty={<Empty title={t(`${tab}Empty`)} action={widen} />}>
      {(request) => (
        <RequestCard
          key={request.id}
          request={request}
          aside={
            tab !== 'completed' && (
              <ReadAloud
                text={wording.aloud(request)}
                className="relative mt-1 w-13 flex-none flex-col gap-0! px-0! text-xs"
              />
            )
          }
          actions={
            tab === 'offers' || tab === 'pending' ? (
              <WorkerAnswers request={request} />
            ) : (
              canNavigate(request) && <Navigate request={request} className="w-full" />
            )
          }
        />
      )}
    </PagedList>
  );
}
