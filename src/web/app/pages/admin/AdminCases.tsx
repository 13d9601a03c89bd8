import { useNavigate, useParams } from 'react-router';
import { paths } from '../../../../contract/rules/paths.ts';
import { CaseTable } from '../../../features/jobs/cases/CaseTable.tsx';
import { CaseReview } from '../../../features/jobs/cases/CaseReview.tsx';
import { useInList } from '../../../shared/console/table/params.ts';
import { TablePage } from '../../../shared/console/table/TablePage.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';

export default function AdminCases() {
  const t = useConsoleTexts();
  const navigate = useNavigate();
  const inList = useInList();
  const { id } = useParams();
  return (
    <TablePage
      path={paths.admin.cases()}
      title={t('cases')}
      detail={id && <CaseReview id={id} onDecided={() => void navigate(inList(paths.admin.cases()))} />}
    >
      <CaseTable />
    </TablePage>
  );
}
