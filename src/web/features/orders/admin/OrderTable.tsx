import { Download } from 'lucide-react';
import type { OrderSummary } from '../../../../contract/api/orders/orders.ts';
import { orderQueues, orderStatuses } from '../../../../contract/rules/lifecycles/order.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { orderTexts } from '../../../../contract/rules/shop/order-texts.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useLang } from '../../../i18n/language.ts';
import { pollInterval } from '../../../platform/connection.ts';
import { useChangeSearch, useChosenParam, useSearchParam } from '../../../platform/search-params.ts';
import { laterSheet } from '../../../platform/sheets/later-sheet.tsx';
import { Opens } from '../../../platform/sheets/Sheets.tsx';
import { useMay } from '../../../shared/console/permissions.ts';
import { When, Words } from '../../../shared/console/table/cells.tsx';
import { DistrictFilter, Filters, PeriodFilter, SelectFilter } from '../../../shared/console/table/Filters.tsx';
import { useRows } from '../../../shared/console/table/params.ts';
import { type Column, PagedTable } from '../../../shared/console/table/Table.tsx';
import { useTableTexts } from '../../../shared/console/table/texts.ts';
import { useConsoleTexts } from '../../../shared/console/texts.ts';
import { useOrderTexts } from '../../../shared/shop/order-texts.ts';
import { Filter } from '../../../ui/forms/Choice.tsx';
import { useQueueCounts } from '../api.ts';
import { OrderBadges } from '../OrderBadges.tsx';
import { useDueWords } from '../slots/due-words.ts';
import { useOrderAdminTexts } from './texts.ts';

/** The first queue is the one that opens. */
const refundsFirst = ['refunds', ...orderQueues] as const;

const ExportSheet = laterSheet(async () => (await import('./ExportSheet.tsx')).ExportSheet);

export function OrderTable() {
  const t = useOrderAdminTexts();
  const table = useTableTexts();
  const lang = useLang();
  const counts: Partial<Record<string, number>> = useQueueCounts() ?? {};
  const change = useChangeSearch();
  const [chosen] = useChosenParam('queue', useMay()('orders') ? orderQueues : refundsFirst);
  const [q] = useSearchParam('q');
  const [orderStatus] = useSearchParam('orderStatus');
  // A search covers every queue, since the admin wants one order and may not know which queue it is in.
  const queue = q ? 'all' : chosen;
  const queues = orderQueues.map((value) => ({ value, label: t(value), count: counts[value] }));
  const statuses = orderStatuses.map((value) => ({ value, label: orderTexts[value][lang] }));

  return (
    <>
      <Filters
        search={t('search')}
        states={
          <Filter
            label={t('queue')}
            options={queues}
            value={queue}
            onChange={(value) => change({ queue: value, q: '' })}
            className="grid-cols-3 @2xl:grid-cols-6"
          />
        }
      >
        <SelectFilter name="orderStatus" label={table('state')} options={statuses} />
        <DistrictFilter />
        <PeriodFilter />
      </Filters>
      <PagedTable
        label={useConsoleTexts()('orders')}
        query={useRows('GET /api/admin/orders', { queue, orderStatus }, { refetchInterval: pollInterval })}
        columns={useColumns()}
        usualOrder={{ sort: queue === 'toShip' ? 'dueBy' : 'id', order: queue === 'all' ? 'desc' : 'asc' }}
        keyOf={({ id }) => id}
        linkOf={({ id }) => paths.admin.orders(id)}
      />
    </>
  );
}

function useColumns(): Column<OrderSummary>[] {
  const t = useOrderAdminTexts();
  const table = useTableTexts();
  const words = useOrderTexts();
  const format = useFormat();
  const dueWords = useDueWords();

  function placeOf({ isPickUp, travelsWith, city: area, state: city }: OrderSummary): string {
    if (isPickUp) return t('pickUp');
    return travelsWith ? t('travelsWith', { id: travelsWith }) : format.place({ area, city });
  }
  return [
    {
      label: table('number'),
      sort: 'id',
      firstOrder: 'desc',
      cell: ({ id }) => <span className="whitespace-nowrap">{words('number', { id })}</span>,
    },
    { label: table('customer'), sort: 'buyer', cell: ({ fullName }) => <bdi>{fullName}</bdi> },
    {
      label: table('district'),
      cell: (order) => (
        <>
          {placeOf(order)}{' '}
          {order.note && (
            <span className="text-xs text-muted">
              <Words>{order.note}</Words>
            </span>
          )}
        </>
      ),
    },
    {
      label: t('totalColumn'),
      sort: 'total',
      firstOrder: 'desc',
      isNumber: true,
      cell: ({ total }) => format.pounds(total),
    },
    { label: table('date'), cell: ({ createdAt }) => <When at={createdAt} /> },
    { label: table('appointment'), sort: 'dueBy', onCard: 'line', cell: dueWords },
    { label: table('state'), onCard: 'line', cell: (order) => <OrderBadges order={order} /> },
  ];
}

export function ExportButton() {
  return (
    <Opens variant="tint" icon={Download} label={useOrderAdminTexts()('export')}>
      {(close) => <ExportSheet onClose={close} />}
    </Opens>
  );
}
