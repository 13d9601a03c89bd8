import { UserPlus, UserX } from 'lucide-react';
import type { Demand } from '../../../../contract/api/dispatch/demand.ts';
import { cities } from '../../../../contract/rules/governorates.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useSearchParam } from '../../../platform/search-params.ts';
import {
  DistrictFilter,
  Filters,
  PeriodFilter,
  SelectFilter,
  TradeFilter,
} from '../../../shared/console/table/Filters.tsx';
import { useRows } from '../../../shared/console/table/params.ts';
import { type Column, PagedTable } from '../../../shared/console/table/Table.tsx';
import { TablePage } from '../../../shared/console/table/TablePage.tsx';
import { useTableTexts } from '../../../shared/console/table/texts.ts';
import { useServiceOf } from '../../../shared/trades/api.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { useDemandTexts } from './texts.ts';

const figures = ['requests', 'booked', 'unfilled', 'workers'] as const;

/** Where to recruit: each trade's requests in each district, against the workers who go there. */
export function DemandReport({ title }: { title: string }) {
  const t = useDemandTexts();
  const common = useTableTexts();
  const format = useFormat();
  const serviceOf = useServiceOf();
  const [city] = useSearchParam('city');
  const report = useRows('GET /api/admin/demand', { city: city || undefined });
  const period = report.data && t('period', { from: format.date(report.data.from), to: format.date(report.data.to) });

  const columns: Column<Demand>[] = [
    { label: common('district'), cell: (row) => row.districtName ?? t('noDistrict') },
    { label: t('governorate'), cell: (row) => format.city(row.city) },
    { label: common('trade'), cell: (row) => serviceOf(row.serviceId).name },
    { label: t('need'), cell: (row) => <Need {...row} />, onCard: 'line' },
    ...figures.map((name): Column<Demand> => ({
      label: t(name),
      cell: (row) => row[name],
      sort: name,
      firstOrder: name === 'workers' ? 'asc' : 'desc',
      isNumber: true,
      onCard: 'labelled',
    })),
  ];

  return (
    <TablePage title={title} subtitle={period} path={paths.admin.demand}>
      <Filters>
        <TradeFilter />
        <SelectFilter
          name="city"
          label={t('governorate')}
          options={cities.map((code) => ({ value: code, label: format.city(code) }))}
        />
        <DistrictFilter />
        <PeriodFilter />
      </Filters>
      <PagedTable
        query={report}
        label={title}
        columns={columns}
        keyOf={(row) => [row.serviceId, row.city, row.districtId].join()}
        usualOrder={{ sort: 'unfilled', order: 'desc' }}
      />
      <p className="text-xs text-muted">{t('note')}</p>
    </TablePage>
  );
}

function Need({ workers, unfilled }: Demand) {
  const t = useDemandTexts();
  if (workers > 0 && unfilled === 0) return null;
  return workers === 0 ? (
    <Badge tone="danger" icon={UserX}>
      {t('nobody')}
    </Badge>
  ) : (
    <Badge tone="waiting" icon={UserPlus}>
      {t('short')}
    </Badge>
  );
}
