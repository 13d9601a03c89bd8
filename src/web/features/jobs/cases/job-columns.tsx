import type { Case } from '../../../../contract/api/jobs/cases.ts';
import { Trade } from '../../../shared/console/table/cells.tsx';
import { DistrictFilter, Filters, PeriodFilter, TradeFilter } from '../../../shared/console/table/Filters.tsx';
import { OpenOrClosed } from '../../../shared/console/table/OpenOrClosed.tsx';
import type { Column } from '../../../shared/console/table/Table.tsx';
import { useTableTexts } from '../../../shared/console/table/texts.ts';

type AboutJob = Pick<Case, 'requestId' | 'serviceId' | 'areaName' | 'customerName' | 'workerName'>;

/** The columns that the tables of cases and of alerts share. */
export function useJobColumns(): Column<AboutJob>[] {
  const t = useTableTexts();
  return [
    { label: t('request'), onCard: 'labelled', cell: ({ requestId }) => requestId },
    {
      label: t('customer'),
      sort: 'customer',
      onCard: 'labelled',
      cell: ({ customerName }) => <bdi>{customerName}</bdi>,
    },
    { label: t('worker'), sort: 'worker', onCard: 'labelled', cell: ({ workerName }) => <bdi>{workerName}</bdi> },
    { label: t('trade'), cell: ({ serviceId }) => <Trade id={serviceId} /> },
    { label: t('district'), onCard: 'hidden', cell: ({ areaName }) => <bdi>{areaName}</bdi> },
  ];
}

export function JobFilters() {
  return (
    <Filters search={useTableTexts()('searchJobs')} states={<OpenOrClosed />}>
      <TradeFilter />
      <DistrictFilter />
      <PeriodFilter />
    </Filters>
  );
}
