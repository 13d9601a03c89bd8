import type { Applicant } from '../../../contract/api/workers/verification.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { pollInterval } from '../../platform/connection.ts';
import { useChosenParam } from '../../platform/search-params.ts';
import { Trade, When } from '../../shared/console/table/cells.tsx';
import { DistrictFilter, Filters, PeriodFilter, TradeFilter } from '../../shared/console/table/Filters.tsx';
import { useRows } from '../../shared/console/table/params.ts';
import { type Column, PagedTable } from '../../shared/console/table/Table.tsx';
import { useTableTexts } from '../../shared/console/table/texts.ts';
import { useConsoleTexts } from '../../shared/console/texts.ts';
import { Filter } from '../../ui/forms/Choice.tsx';
import { Phone } from '../../ui/Text.tsx';

const queues = ['pending', 'newFace', 'approved', 'rejected'] as const;

export function ApplicantTable() {
  const t = useConsoleTexts();
  const [status, setStatus] = useChosenParam('status', queues);
  const options = queues.map((value) => ({ value, label: t(value) }));
  return (
    <>
      <Filters
        search={t('search')}
        states={
          <Filter
            label={t('status')}
            options={options}
            value={status}
            onChange={setStatus}
            className="grid-flow-col gap-1.5!"
          />
        }
      >
        <TradeFilter />
        <DistrictFilter />
        <PeriodFilter />
      </Filters>
      <PagedTable
        label={t('verification')}
        query={useRows('GET /api/admin/workers', { status }, { refetchInterval: pollInterval })}
        columns={useColumns()}
        usualOrder={{ sort: 'submittedAt', order: status === 'pending' || status === 'newFace' ? 'asc' : 'desc' }}
        keyOf={({ userId }) => userId}
        linkOf={({ userId }) => paths.admin.workers(userId)}
      />
    </>
  );
}

function useColumns(): Column<Applicant>[] {
  const t = useTableTexts();
  const shared = useConsoleTexts();
  return [
    { label: t('name'), sort: 'name', cell: ({ name }) => <bdi>{name}</bdi> },
    { label: t('trade'), cell: ({ serviceId }) => <Trade id={serviceId} /> },
    { label: t('district'), cell: ({ areaName }) => <bdi>{areaName}</bdi> },
    { label: t('phone'), onCard: 'hidden', cell: ({ phone }) => <Phone>{phone}</Phone> },
    {
      label: shared('years'),
      sort: 'experience',
      firstOrder: 'desc',
      isNumber: true,
      onCard: 'hidden',
      cell: ({ experience }) => experience,
    },
    { label: t('date'), sort: 'submittedAt', cell: ({ submittedAt }) => submittedAt && <When at={submittedAt} /> },
  ];
}
