import { useParams } from 'react-router';
import { paths } from '../../../../contract/rules/paths.ts';
import { ReportTable } from '../../../features/chat/admin/ReportTable.tsx';
import { ReportReview } from '../../../features/chat/admin/ReportReview.tsx';
import { TablePage } from '../../../shared/console/table/TablePage.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';

export default function AdminChatReports() {
  const t = useConsoleTexts();
  const { id } = useParams();
  return (
    <TablePage path={paths.admin.chatReports()} title={t('reports')} detail={id && <ReportReview key={id} id={id} />}>
      <ReportTable />
    </TablePage>
  );
}
