import { MessageCircleWarning } from 'lucide-react';
import { useNavigate, useParams } from 'react-router';
import { useOpenReportCount } from '../../features/chat/api.ts';
import { CaseQueue } from '../../features/requests/CaseQueue.tsx';
import { CaseReview } from '../../features/requests/CaseReview.tsx';
import { useConsoleTexts } from '../../i18n/console.ts';
import { Count } from '../../ui/Badge.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { Queue } from '../../ui/Queue.tsx';

export default function AdminCases() {
  const t = useConsoleTexts();
  const navigate = useNavigate();
  const reportCount = useOpenReportCount();
  const { id } = useParams();
  return (
    <Queue title={t('cases')} detail={id && <CaseReview id={id} onDecided={() => void navigate('/admin/cases')} />}>
      <ButtonLink variant="tint" icon={MessageCircleWarning} to="/admin/reports" className="lg:hidden">
        {t('reports')}
        <Count value={reportCount} />
      </ButtonLink>
      <CaseQueue />
    </Queue>
  );
}
