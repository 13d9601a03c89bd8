import { paths } from '../../../contract/rules/paths.ts';
import { useFormat } from '../../i18n/format.ts';
import { pollInterval } from '../../platform/connection.ts';
import { useChosenParam, useSearchParam } from '../../platform/search-params.ts';
import {
  DistrictFilter,
  Filters,
  PeriodFilter,
  SelectFilter,
  TradeFilter,
} from '../../shared/console/table/Filters.tsx';
import { useRows } from '../../shared/console/table/params.ts';
import { PagedTable } from '../../shared/console/table/Table.tsx';
import { useTableTexts } from '../../shared/console/table/texts.ts';
import { useServiceOf } from '../../shared/trades/api.ts';
import { Filter } from '../../ui/forms/Choice.tsx';
import { Phone } from '../../ui/Text.tsx';
import { IdBadge, StateBadge } from './badges.tsx';
import { useEnrolmentTexts } from './texts.ts';

const tabs = ['unclaimed', 'claimed'] as const;

export function EnrolmentTable() {
  const t = useEnrolmentTexts();
  const table = useTableTexts();
  const format = useFormat();
  const serviceOf = useServiceOf();
  const [show, setShow] = useChosenParam('show', tabs);
  const [by] = useSearchParam('by');
  const rows = useRows('GET /api/admin/enrolments', { show, by }, { refetchInterval: pollInterval });
  const options = tabs.map((value) => ({ value, label: t(`${value}Tab`) }));

  return (
    <>
      <Filters
        search={t('search')}
        states={<Filter label={table('state')} options={options} value={show} onChange={setShow} />}
      >
        <SelectFilter name="by" label={t('enrolledBy')} options={[{ value: 'me', label: t('me') }]} />
        <TradeFilter />
        <DistrictFilter />
        <PeriodFilter />
      </Filters>
      <PagedTable
        query={rows}
        label={t('title')}
        keyOf={({ userId }) => userId}
        linkOf={({ userId }) => paths.admin.enrolments(userId)}
        usualOrder={{ sort: 'createdAt', order: 'desc' }}
        columns={[
          { label: table('name'), sort: 'name', cell: ({ name }) => name },
          { label: table('phone'), cell: ({ phone }) => <Phone>{phone}</Phone> },
          { label: table('trade'), cell: ({ serviceId }) => serviceOf(serviceId).name },
          { label: table('district'), cell: ({ areaName }) => areaName, onCard: 'hidden' },
          { label: table('state'), cell: ({ state }) => <StateBadge state={state} /> },
          { label: t('id'), cell: ({ idStatus }) => <IdBadge idStatus={idStatus} />, onCard: 'labelled' },
          { label: t('enrolledBy'), cell: ({ enrolledBy }) => enrolledBy.name, onCard: 'hidden' },
          {
            label: table('date'),
            sort: 'createdAt',
            firstOrder: 'desc',
            cell: ({ createdAt }) => format.day(createdAt),
          },
        ]}
      />
    </>
  );
}
