import type { ListedRequest } from '../../../../contract/api/requests/admin.ts';
import { requestGroups } from '../../../../contract/rules/lifecycles/request.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useChosenParam } from '../../../platform/search-params.ts';
import { Pictured, Words } from '../../../shared/console/table/cells.tsx';
import { DistrictFilter, Filters, PeriodFilter, TradeFilter } from '../../../shared/console/table/Filters.tsx';
import { useRows } from '../../../shared/console/table/params.ts';
import { type Column, PagedTable } from '../../../shared/console/table/Table.tsx';
import { useTableTexts } from '../../../shared/console/table/texts.ts';
import { useConsoleTexts } from '../../../shared/console/texts.ts';
import { useServiceOf } from '../../../shared/trades/api.ts';
import { TradeIcon } from '../../../shared/trades/TradeIcon.tsx';
import { Filter } from '../../../ui/forms/Choice.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Labels } from '../Labels.tsx';
import { useRequestAdminTexts } from './admin-texts.ts';
import { useRequestWording } from './wording.ts';

export function RequestTable({ userId }: { userId: string }) {
  const t = useRequestAdminTexts();
  const table = useTableTexts();
  const [show, setShow] = useChosenParam('show', requestGroups);
  const options = requestGroups.map((value) => ({ value, label: t(value) }));
  return (
    <>
      <Filters
        search={table('searchJobs')}
        states={
          <Filter
            label={table('state')}
            options={options}
            value={show}
            onChange={setShow}
            className="grid-cols-4 @4xl:grid-cols-8"
          />
        }
      >
        <TradeFilter />
        <DistrictFilter />
        <PeriodFilter date={table('appointment')} />
      </Filters>
      {show === 'unanswered' && <Notice tone="info">{t('unansweredWhy')}</Notice>}
      {show === 'stranded' && <Notice tone="info">{t('strandedWhy')}</Notice>}
      <PagedTable
        label={useConsoleTexts()('requests')}
        query={useRows('GET /api/admin/requests', { show, userId })}
        columns={useColumns()}
        usualOrder={{ sort: 'id', order: 'desc' }}
        keyOf={({ id }) => id}
        linkOf={({ id }) => paths.admin.request(id)}
      />
    </>
  );
}

function useColumns(): Column<ListedRequest>[] {
  const t = useTableTexts();
  const format = useFormat();
  const wording = useRequestWording();
  return [
    {
      label: t('request'),
      sort: 'id',
      firstOrder: 'desc',
      cell: (request) => <Title request={request} />,
    },
    { label: t('district'), cell: ({ areaName }) => <bdi>{areaName}</bdi> },
    { label: t('customer'), sort: 'customer', onCard: 'labelled', cell: ({ userName }) => <bdi>{userName}</bdi> },
    { label: t('worker'), onCard: 'labelled', cell: ({ workerName }) => workerName && <bdi>{workerName}</bdi> },
    {
      label: t('appointment'),
      sort: 'startsAt',
      cell: ({ startsAt, isProject, progress }) =>
        isProject && !progress ? format.day(startsAt) : format.moment(startsAt),
    },
    { label: t('price'), isNumber: true, cell: wording.price },
    { label: t('state'), onCard: 'line', cell: (request) => <Labels request={request} /> },
  ];
}

function Title({ request }: { request: ListedRequest }) {
  const format = useFormat();
  const trade = useServiceOf()(request.serviceId);
  return (
    <Pictured picture={<TradeIcon trade={trade} className="size-8 rounded-md! p-0.5!" />}>
      <Words>{useRequestWording().title(request)}</Words>{' '}
      <span className="block text-xs font-normal text-muted">{format.list([String(request.id), trade.name])}</span>
    </Pictured>
  );
}
