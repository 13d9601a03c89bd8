import { useNavigate, useParams } from 'react-router';
import { paths } from '../../../../contract/rules/paths.ts';
import { EnrolledFace } from '../../../features/enrolment/EnrolledFace.tsx';
import { ApplicantQueue } from '../../../features/workers/ApplicantQueue.tsx';
import { ApplicationReview } from '../../../features/workers/ApplicationReview.tsx';
import { Queue } from '../../../shared/console/Queue.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';

export default function AdminWorkers() {
  const t = useConsoleTexts();
  const navigate = useNavigate();
  const { userId } = useParams();
  return (
    <Queue
      title={t('verification')}
      detail={
        userId && (
          <ApplicationReview
            userId={userId}
            ifUnclaimed={<EnrolledFace userId={userId} />}
            onDecided={() => void navigate(paths.admin.workers())}
          />
        )
      }
    >
      <ApplicantQueue />
    </Queue>
  );
}
