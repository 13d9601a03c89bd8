import { Plus } from 'lucide-react';
import { paths } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import { Opens } from '../../../platform/sheets/Sheets.tsx';
import { Filters, PeriodFilter } from '../../../shared/console/table/Filters.tsx';
import { OpenOrClosed, useOpenOrClosed } from '../../../shared/console/table/OpenOrClosed.tsx';
import { PagedTable } from '../../../shared/console/table/Table.tsx';
import { useTableTexts } from '../../../shared/console/table/texts.ts';
import { useConsoleTexts } from '../../../shared/console/texts.ts';
import { Phone } from '../../../ui/Text.tsx';
import { CourierSheet } from './CourierSheet.tsx';
import { RunBadges } from './RunBadges.tsx';
import { useRunTexts } from './texts.ts';

export function RunTable() {
  const t = useRunTexts();
  const format = useFormat();
  const table = useTableTexts();
  return (
    <>
      <Filters states={<OpenOrClosed />}>
        <PeriodFilter />
      </Filters>
      <PagedTable
        label={useConsoleTexts()('runs')}
        {...useOpenOrClosed('GET /api/admin/runs', 'id')}
        columns={[
          { label: t('courierName'), sort: 'courier', cell: ({ courierName }) => <bdi>{courierName}</bdi> },
          { label: table('number'), sort: 'id', cell: ({ id }) => t('run', { id }) },
          { label: t('day'), sort: 'day', cell: ({ day }) => format.day(day) },
          { label: table('phone'), onCard: 'hidden', cell: ({ courierPhone }) => <Phone>{courierPhone}</Phone> },
          { label: t('stops'), cell: ({ stopCount }) => t('stopCount', { count: stopCount }) },
          { label: table('state'), onCard: 'line', cell: (run) => <RunBadges run={run} /> },
        ]}
        keyOf={({ id }) => id}
        linkOf={({ id }) => paths.admin.runs(id)}
      />
    </>
  );
}

export function NewRunButton() {
  return (
    <Opens icon={Plus} label={useRunTexts()('newRun')}>
      {(close) => <CourierSheet onClose={close} />}
    </Opens>
  );
}
