import { paths } from '../../../../contract/rules/paths.ts';
import { When, Words } from '../../../shared/console/table/cells.tsx';
import { Filters, PeriodFilter } from '../../../shared/console/table/Filters.tsx';
import { OpenOrClosed, useOpenOrClosed } from '../../../shared/console/table/OpenOrClosed.tsx';
import { PagedTable } from '../../../shared/console/table/Table.tsx';
import { useTableTexts } from '../../../shared/console/table/texts.ts';
import { useConsoleTexts } from '../../../shared/console/texts.ts';
import { useReportTexts } from './texts.ts';

export function ReportTable() {
  const t = useReportTexts();
  const table = useTableTexts();
  return (
    <>
      <Filters states={<OpenOrClosed />}>
        <PeriodFilter />
      </Filters>
      <PagedTable
        label={useConsoleTexts()('reports')}
        {...useOpenOrClosed('GET /api/admin/chat-reports', 'openedAt')}
        columns={[
          { label: table('subject'), cell: ({ reported: { name } }) => t('about', { name }) },
          { label: table('reason'), onCard: 'line', cell: ({ reason }) => <Words>{reason}</Words> },
          { label: t('reporter'), onCard: 'hidden', cell: ({ reporter }) => <bdi>{reporter.name}</bdi> },
          { label: table('date'), sort: 'openedAt', cell: ({ openedAt }) => <When at={openedAt} /> },
        ]}
        keyOf={({ id }) => id}
        linkOf={({ id }) => paths.admin.chatReports(id)}
      />
    </>
  );
}
