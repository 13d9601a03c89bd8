import { useParams } from 'react-router';
import { paths } from '../../../../contract/rules/paths.ts';
import { AlertTable } from '../../../features/jobs/visits/alerts/AlertTable.tsx';
import { AlertReview } from '../../../features/jobs/visits/alerts/AlertReview.tsx';
import { TablePage } from '../../../shared/console/table/TablePage.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';

export default function AdminVisitAlerts() {
  const t = useConsoleTexts();
  const { id } = useParams();
  return (
    <TablePage
      path={paths.admin.visitAlerts()}
      title={t('visitAlerts')}
      detail={id && <AlertReview key={id} id={id} />}
    >
      <AlertTable />
    </TablePage>
  );
}
