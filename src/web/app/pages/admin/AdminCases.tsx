import { useNavigate, useParams } from 'react-router';
import { paths } from '../../../../contract/rules/paths.ts';
import { CaseQueue } from '../../../features/jobs/cases/CaseQueue.tsx';
import { CaseReview } from '../../../features/jobs/cases/CaseReview.tsx';
import { Queue } from '../../../shared/console/Queue.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';

export default function AdminCases() {
  const t = useConsoleTexts();
  const navigate = useNavigate();
  const { id } = useParams();
  return (
    <Queue
      title={t('cases')}
      detail={id && <CaseReview id={id} onDecided={() => void navigate(paths.admin.cases())} />}
    >
      <CaseQueue />
    </Queue>
  );
}
