import { paths } from '../../../contract/rules/paths.ts';
import { When, Words } from '../../shared/console/table/cells.tsx';
import { Filters, PeriodFilter } from '../../shared/console/table/Filters.tsx';
import { OpenOrClosed, useOpenOrClosed } from '../../shared/console/table/OpenOrClosed.tsx';
import { PagedTable } from '../../shared/console/table/Table.tsx';
import { useTableTexts } from '../../shared/console/table/texts.ts';
import { useConsoleTexts } from '../../shared/console/texts.ts';
import { useFlagTexts } from './texts.ts';

export function FlagTable() {
  const t = useFlagTexts();
  const table = useTableTexts();
  return (
    <>
      <Filters states={<OpenOrClosed />}>
        <PeriodFilter />
      </Filters>
      <PagedTable
        label={useConsoleTexts()('flags')}
        {...useOpenOrClosed('GET /api/admin/flags', 'openedAt')}
        columns={[
          { label: table('subject'), cell: ({ kind }) => t(kind) },
          { label: table('reason'), onCard: 'line', cell: ({ reason }) => <Words>{reason}</Words> },
          { label: t('author'), cell: ({ author }) => <bdi>{author.name}</bdi> },
          { label: t('reporter'), onCard: 'hidden', cell: ({ reporter }) => <bdi>{reporter.name}</bdi> },
          { label: table('date'), sort: 'openedAt', cell: ({ openedAt }) => <When at={openedAt} /> },
        ]}
        keyOf={({ id }) => id}
        linkOf={({ id }) => paths.admin.flags(id)}
      />
    </>
  );
}
