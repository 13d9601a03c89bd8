import { useNavigate, useParams } from 'react-router';
import { paths } from '../../../../contract/rules/paths.ts';
import { EnrolledFace, EnrolmentNote } from '../../../features/enrolment/EnrolledFace.tsx';
import { ApplicantTable } from '../../../features/workers/ApplicantTable.tsx';
import { ApplicationReview } from '../../../features/workers/ApplicationReview.tsx';
import { useInList } from '../../../shared/console/table/params.ts';
import { TablePage } from '../../../shared/console/table/TablePage.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';

export default function AdminWorkers() {
  const t = useConsoleTexts();
  const navigate = useNavigate();
  const inList = useInList();
  const { userId } = useParams();
  return (
    <TablePage
      path={paths.admin.workers()}
      title={t('verification')}
      detail={
        userId && (
          <ApplicationReview
            userId={userId}
            ifUnclaimed={<EnrolmentNote userId={userId} />}
            enrolledFace={<EnrolledFace userId={userId} />}
            onDecided={() => void navigate(inList(paths.admin.workers()))}
          />
        )
      }
    >
      <ApplicantTable />
    </TablePage>
  );
}
