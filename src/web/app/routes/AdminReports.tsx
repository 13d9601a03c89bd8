import { useParams } from 'react-router';
import { ReportQueue } from '../../features/chat/admin/ReportQueue.tsx';
import { ReportReview } from '../../features/chat/admin/ReportReview.tsx';
import { useConsoleTexts } from '../../i18n/console.ts';
import { Queue } from '../../ui/Queue.tsx';

export default function AdminReports() {
  const t = useConsoleTexts();
  const { id } = useParams();
  return (
    <Queue title={t('reports')} detail={id && <ReportReview key={id} id={id} />}>
      <ReportQueue />
    </Queue>
  );
}
