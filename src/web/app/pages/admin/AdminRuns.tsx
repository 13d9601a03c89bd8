import { useParams } from 'react-router';
import { paths } from '../../../../contract/rules/paths.ts';
import { NewRunButton, RunTable } from '../../../features/couriers/admin/RunTable.tsx';
import { later } from '../../../platform/later.tsx';
import { TablePage } from '../../../shared/console/table/TablePage.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';

const RunReview = later(async () => (await import('../../../features/couriers/admin/RunReview.tsx')).RunReview);

export default function AdminRuns() {
  const t = useConsoleTexts();
  const { id } = useParams();
  return (
    <TablePage
      path={paths.admin.runs()}
      actions={<NewRunButton />}
      title={t('runs')}
      detail={id && <RunReview key={id} id={id} />}
    >
      <RunTable />
    </TablePage>
  );
}
