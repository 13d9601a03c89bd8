import clsx from 'clsx';
import { PhoneCall } from 'lucide-react';
import { useState } from 'react';
import type { Board, Risk } from '../../../../contract/api/dispatch/board.ts';
import { cairoDay } from '../../../../contract/rules/cairo-time.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { useNow } from '../../../i18n/clock.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useChangeSearch, useChosenParam } from '../../../platform/search-params.ts';
import { useDistanceText } from '../../../shared/workers/Distance.tsx';
import { Button, ButtonLink } from '../../../ui/Button.tsx';
import { Filter } from '../../../ui/forms/Choice.tsx';
import { SearchField } from '../../../ui/forms/SearchField.tsx';
import { Pager } from '../../../ui/Pager.tsx';
import { Empty, Loaded, Skeleton } from '../../../ui/States.tsx';
import { useBoard, useBoardFilter, useRisks } from './api.ts';
import { DayButtons, TradeAndCity } from './BoardControls.tsx';
import { Legend } from './Legend.tsx';
import { useRiskTexts } from './risk-texts.ts';
import { Risks } from './Risks.tsx';
import { useBoardTexts } from './texts.ts';
import { Timetable } from './Timetable.tsx';
import type { Proposal } from './WorkerRow.tsx';

/** What is at risk, beside the workers' day. A narrow screen shows one of the two at a time. */
export function DayBoard({ title }: { title: string }) {
  const t = useBoardTexts();
  const atRisk = useRiskTexts()('atRisk');
  const format = useFormat();
  const today = cairoDay(useNow());
  const { day = today } = useBoardFilter();
  const [shown, setShown] = useChosenParam('show', ['risks', 'workers']);

  const risks = useRisks();
  const [chosenId, setChosenId] = useState<string>();
  const chosen = risks.data?.items.find(({ id }) => id === chosenId) ?? risks.data?.items[0];
  const proposal = useProposal(chosen, day, chosen?.id === chosenId);
  const board = useBoard(proposal?.workerId);
  const visitCount = board.data?.day === day ? [t('visitCount', { count: board.data.visitCount })] : [];

  return (
    <div className="grid grid-cols-1 content-start lg:h-[calc(100dvh-2rem)] lg:min-h-144 lg:grid-cols-[19rem_minmax(0,1fr)] lg:grid-rows-[auto_minmax(0,1fr)]">
      <title>{title}</title>
      <div className="flex flex-col gap-3 p-4 pb-3 lg:col-start-2">
        <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
          <div className="min-w-40 flex-1">
            <h1 className="text-2xl">{title}</h1>
            <p aria-live="polite" className="text-xs text-muted">
              {format.list([format.weekdayAndDate(day), ...visitCount])}
            </p>
          </div>
          <div className={clsx('max-md:order-last max-md:w-full', shown === 'risks' && 'max-lg:hidden')}>
            <DayButtons />
          </div>
          <ButtonLink
            to={paths.admin.caller()}
            variant="main"
            icon={PhoneCall}
            className="min-h-12! text-base! max-md:w-full"
          >
            {t('phoneBooking')}
          </ButtonLink>
        </div>
        <TradeAndCity />
        <div className="lg:hidden">
          <Filter
            label={t('show')}
            value={shown}
            onChange={setShown}
            options={[
              { value: 'risks', label: atRisk, count: risks.data?.total },
              { value: 'workers', label: t('workers') },
            ]}
          />
        </div>
      </div>

      <Risks
        risks={risks}
        chosenId={chosen?.id}
        onChoose={setChosenId}
        className={clsx(
          '[scrollbar-width:thin] px-4 pb-4 lg:col-start-1 lg:row-span-2 lg:row-start-1 lg:overflow-y-auto lg:border-e lg:bg-white lg:pt-4',
          shown !== 'risks' && 'max-lg:hidden',
        )}
      />

      <div className={clsx('flex min-h-0 flex-col gap-2 px-4 pb-3', shown !== 'workers' && 'max-lg:hidden')}>
        <h2 className="sr-only">{t('workers')}</h2>
        <Loaded query={board} skeleton={<Skeleton count={7} shape="h-16 rounded-control" className="grid gap-1" />}>
          {(loaded) => <Workers board={loaded} proposal={loaded.day === day ? proposal : undefined} />}
        </Loaded>
      </div>
    </div>
  );
}

/** The visit that assigning a risk to its suggested worker would book, if that is on this day. */
function useProposal(risk: Risk | undefined, day: string, isChosen: boolean): Proposal | undefined {
  const distanceText = useDistanceText();
  if (!risk?.suggested || cairoDay(new Date(risk.suggested.startsAt)) !== day) return undefined;
  const { workerId, startsAt, endsAt, distanceKm } = risk.suggested;
  const areaName = distanceText(distanceKm) ?? risk.areaName;
  return { ...risk, workerId, startsAt, endsAt, expectedAt: startsAt, areaName, state: 'proposed', isChosen };
}

function Workers({ board, proposal }: { board: Board; proposal?: Proposal }) {
  const t = useBoardTexts();
  const change = useChangeSearch();
  const { serviceId, city, q, page } = useBoardFilter();
  // Once the workers have needed a search, it stays, so that it cannot go from under the clerk's fingers.
  const [hasSearch, setHasSearch] = useState(false);
  if (!hasSearch && (q || board.total > board.pageSize)) setHasSearch(true);
  const isNarrowed = Boolean(serviceId ?? city ?? q ?? page);

  return (
    <>
      {hasSearch && <SearchField label={t('findWorker')} value={q ?? ''} onSearch={(text) => change({ q: text })} />}
      {board.items.length > 0 ? (
        <>
          <Timetable board={board} proposal={proposal} />
          <Legend />
          <Pager {...board} />
        </>
      ) : (
        <Empty
          title={t('noWorkers')}
          action={
            isNarrowed && (
              <Button variant="tint" onClick={() => change({ serviceId: '', city: '', q: '' })}>
                {t('clearFilters')}
              </Button>
            )
          }
        >
          {!isNarrowed && t('noWorkersYet')}
        </Empty>
      )}
    </>
  );
}
