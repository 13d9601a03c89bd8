import { paths } from '../../../../../contract/rules/paths.ts';
import { useFormat } from '../../../../i18n/format.ts';
import { When } from '../../../../shared/console/table/cells.tsx';
import { useOpenOrClosed } from '../../../../shared/console/table/OpenOrClosed.tsx';
import { PagedTable } from '../../../../shared/console/table/Table.tsx';
import { useTableTexts } from '../../../../shared/console/table/texts.ts';
import { useConsoleTexts } from '../../../../shared/console/texts.ts';
import { JobFilters, useJobColumns } from '../../cases/job-columns.tsx';
import { useAlertConsoleTexts } from './console-texts.ts';

export function AlertTable() {
  const t = useAlertConsoleTexts();
  const table = useTableTexts();
  const format = useFormat();
  return (
    <>
      <JobFilters />
      <PagedTable
        label={useConsoleTexts()('visitAlerts')}
        {...useOpenOrClosed('GET /api/admin/visit-alerts', 'raisedAt')}
        columns={[
          { label: table('subject'), cell: ({ kind }) => t(kind) },
          ...useJobColumns(),
          {
            label: table('appointment'),
            sort: 'startsAt',
            onCard: 'hidden',
            cell: ({ startsAt }) => format.moment(startsAt),
          },
          { label: table('date'), sort: 'raisedAt', cell: ({ raisedAt }) => <When at={raisedAt} /> },
        ]}
        keyOf={({ id }) => id}
        linkOf={({ id }) => paths.admin.visitAlerts(id)}
      />
    </>
  );
}
