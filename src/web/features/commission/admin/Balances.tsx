import { SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Balance } from '../../../../contract/api/commission/commission.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useApi } from '../../../platform/queries.ts';
import { useChosenParam } from '../../../platform/search-params.ts';
import { laterSheet } from '../../../platform/sheets/later-sheet.tsx';
import { Opens } from '../../../platform/sheets/Sheets.tsx';
import { useMay } from '../../../shared/console/permissions.ts';
import { DistrictFilter, Filters, TradeFilter } from '../../../shared/console/table/Filters.tsx';
import { useRows } from '../../../shared/console/table/params.ts';
import { type Column, PagedTable } from '../../../shared/console/table/Table.tsx';
import { TablePage } from '../../../shared/console/table/TablePage.tsx';
import { useTableTexts } from '../../../shared/console/table/texts.ts';
import { useConsoleTexts } from '../../../shared/console/texts.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { Filter } from '../../../ui/forms/Choice.tsx';
import { Phone } from '../../../ui/Text.tsx';
import { instantOn, isOverdue } from '../due-day.ts';
import { useFinanceTexts } from './texts.ts';

const TermsSheet = laterSheet(async () => (await import('./TermsSheet.tsx')).TermsSheet);

const groups = ['owing', 'receipts', 'overdue', 'overLimit', 'payable', 'all'] as const;

interface Props {
  /** How many receipts wait. */
  receipts: number | undefined;
  detail: ReactNode;
}

export function Balances({ receipts, detail }: Props) {
  const t = useFinanceTexts();
  const shared = useConsoleTexts();
  const format = useFormat();
  const may = useMay();
  const [show, setShow] = useChosenParam('show', groups);
  const terms = useApi('GET /api/admin/commission-terms', {}).data;
  const limit = terms?.debtLimit ? t('limitIs', { amount: format.pounds(terms.debtLimit) }) : t('noLimit');
  const options = groups.map((value) => ({ value, label: t(value), count: value === 'receipts' ? receipts : 0 }));

  return (
    <TablePage
      title={shared('statements')}
      subtitle={terms && format.list([t('dueAfter', { count: terms.daysToPay }), limit])}
      path={paths.admin.statements()}
      detail={detail}
      actions={
        terms &&
        may('settings') && (
          <Opens variant="outline" icon={SlidersHorizontal} label={t('terms')}>
            {(close) => <TermsSheet terms={terms} onClose={close} />}
          </Opens>
        )
      }
    >
      <Filters
        search={shared('search')}
        states={
          <Filter
            label={t('show')}
            options={options}
            value={show}
            onChange={setShow}
            className="grid-cols-3 @2xl:grid-cols-6"
          />
        }
      >
        <TradeFilter />
        <DistrictFilter />
      </Filters>
      <PagedTable
        query={useRows('GET /api/admin/statements', { show })}
        label={shared('statements')}
        columns={useColumns()}
        keyOf={({ userId }) => userId}
        linkOf={({ userId }) => paths.admin.statements(userId)}
        usualOrder={{ sort: 'balance', order: 'desc' }}
      />
    </TablePage>
  );
}

function useColumns(): Column<Balance>[] {
  const t = useFinanceTexts();
  const table = useTableTexts();
  const format = useFormat();
  const amountOf = ({ owed, payable }: Balance) =>
    payable > 0 ? `${t('toWorker')}: ${format.pounds(payable)}` : format.pounds(owed);
  return [
    { label: table('worker'), sort: 'name', cell: ({ name }) => <bdi>{name}</bdi> },
    { label: table('phone'), onCard: 'hidden', cell: ({ phone }) => phone && <Phone>{phone}</Phone> },
    { label: t('balance'), sort: 'balance', firstOrder: 'desc', isNumber: true, cell: amountOf },
    {
      label: t('lastDay'),
      sort: 'dueOn',
      onCard: 'labelled',
      cell: ({ dueOn }) => dueOn && format.shortDate(instantOn(dueOn)),
    },
    {
      label: t('settled'),
      sort: 'settled',
      firstOrder: 'desc',
      isNumber: true,
      onCard: 'hidden',
      cell: ({ settled }) => format.pounds(settled),
    },
    { label: table('state'), onCard: 'line', cell: (balance) => <States balance={balance} /> },
  ];
}

function States({ balance }: { balance: Balance }) {
  const t = useFinanceTexts();
  const { awaited, stopsAt, isStopped } = balance;
  return (
    <span className="flex flex-wrap gap-1 empty:hidden">
      {awaited > 0 && <Badge tone="waiting">{t('receiptWaits')}</Badge>}
      {stopsAt && <Badge tone="danger">{t(isStopped ? 'stopped' : 'warned')}</Badge>}
      {!stopsAt && isOverdue(balance) && <Badge tone="danger">{t('late')}</Badge>}
    </span>
  );
}
