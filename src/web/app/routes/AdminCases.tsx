import { useNavigate, useParams } from 'react-router';
import { CaseQueue } from '../../features/requests/CaseQueue.tsx';
import { CaseReview } from '../../features/requests/CaseReview.tsx';
import { useConsoleTexts } from '../../i18n/console.ts';
import { Queue } from '../../ui/Queue.tsx';

export default function AdminCases() {
  const t = useConsoleTexts();
  const navigate = useNavigate();
  const { id } = useParams();
  return (
    <Queue title={t('cases')} detail={id && <CaseReview id={id} onDecided={() => void navigate('/admin/cases')} />}>
      <CaseQueue />
    </Queue>
  );
}
