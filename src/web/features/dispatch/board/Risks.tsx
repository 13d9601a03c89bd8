import clsx from 'clsx';
import { useId, useState } from 'react';
import type { Risk } from '../../../../contract/api/dispatch/board.ts';
import { useApi } from '../../../platform/queries.ts';
import { useChangeSearch } from '../../../platform/search-params.ts';
import { laterSheet } from '../../../platform/sheets/later-sheet.tsx';
import { useServiceOf } from '../../../shared/trades/api.ts';
import { Button } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { PagedList } from '../../../ui/States.tsx';
import { useBoardFilter, type useRisks } from './api.ts';
import { useRiskTexts } from './risk-texts.ts';
import { RiskCard } from './RiskCard.tsx';

const AssignSheet = laterSheet(async () => (await import('../AssignSheet.tsx')).AssignSheet);
const CallSheet = laterSheet(async () => (await import('./CallSheet.tsx')).CallSheet);

interface Props {
  risks: ReturnType<typeof useRisks>;
  chosenId: string | undefined;
  onChoose: (id: string) => void;
  className?: string;
}

export function Risks({ risks, chosenId, onChoose, className }: Props) {
  const t = useRiskTexts();
  const serviceOf = useServiceOf();
  const headingId = useId();
  const change = useChangeSearch();
  const { serviceId, city } = useBoardFilter();
  const everywhere = useApi('GET /api/admin/attention', {}).data?.atRisk ?? 0;
  const total = risks.data?.total;
  const isFiltered = Boolean(serviceId ?? city);
  const hidden = isFiltered && total !== undefined ? everywhere - total : 0;

  // A sheet outlasts its card, which leaves the list as soon as anyone mends its risk.
  const [open, setOpen] = useState<{ sheet: 'assign' | 'call'; risk: Risk }>();
  const close = () => setOpen(undefined);

  return (
    <section aria-labelledby={headingId} className={clsx('relative flex flex-col gap-3', className)}>
      <div>
        <h2 id={headingId} aria-live="polite" className="text-2xl max-lg:sr-only">
          {t('atRisk')} {total ? `(${total})` : ''}
        </h2>
        <p className="text-xs text-muted">{t('mostPressing')}</p>
      </div>
      <PagedList
        query={risks}
        shape="h-52 rounded-card"
        className="grid grid-cols-1 gap-2.5 md:max-lg:grid-cols-2"
        empty={<Notice tone="success" title={t(isFiltered ? 'allWellHere' : 'allWell')} />}
      >
        {(risk) => (
          <RiskCard
            key={risk.id}
            risk={risk}
            isChosen={risk.id === chosenId}
            onChoose={() => onChoose(risk.id)}
            onAssign={() => setOpen({ sheet: 'assign', risk })}
            onCall={() => setOpen({ sheet: 'call', risk })}
          />
        )}
      </PagedList>
      {hidden > 0 && (
        <Button variant="quiet" className="text-sm" onClick={() => change({ serviceId: '', city: '' })}>
          {t('showOthers', { count: hidden })}
        </Button>
      )}
      {open?.sheet === 'assign' && (
        <AssignSheet
          requestId={open.risk.requestId}
          workerId={open.risk.suggested?.workerId}
          subject={[open.risk.areaName, open.risk.description || serviceOf(open.risk.serviceId).name]}
          onClose={close}
        />
      )}
      {open?.sheet === 'call' && <CallSheet risk={open.risk} onClose={close} />}
    </section>
  );
}
