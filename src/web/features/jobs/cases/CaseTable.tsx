import { paths } from '../../../../contract/rules/paths.ts';
import { When } from '../../../shared/console/table/cells.tsx';
import { useOpenOrClosed } from '../../../shared/console/table/OpenOrClosed.tsx';
import { PagedTable } from '../../../shared/console/table/Table.tsx';
import { useTableTexts } from '../../../shared/console/table/texts.ts';
import { useConsoleTexts } from '../../../shared/console/texts.ts';
import { useCaseTitle } from './case-title.ts';
import { JobFilters, useJobColumns } from './job-columns.tsx';

export function CaseTable() {
  const t = useTableTexts();
  return (
    <>
      <JobFilters />
      <PagedTable
        label={useConsoleTexts()('cases')}
        {...useOpenOrClosed('GET /api/admin/cases', 'openedAt')}
        columns={[
          { label: t('subject'), cell: useCaseTitle() },
          ...useJobColumns(),
          { label: t('date'), sort: 'openedAt', cell: ({ openedAt }) => <When at={openedAt} /> },
        ]}
        keyOf={({ id }) => id}
        linkOf={({ id }) => paths.admin.cases(id)}
      />
    </>
  );
}
