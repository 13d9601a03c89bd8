import { useParams } from 'react-router';
import { ReportQueue } from '../../../features/chat/admin/ReportQueue.tsx';
import { ReportReview } from '../../../features/chat/admin/ReportReview.tsx';
import { Queue } from '../../../shared/console/Queue.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';

export default function AdminChatReports() {
  const t = useConsoleTexts();
  const { id } = useParams();
  return (
    <Queue title={t('reports')} detail={id && <ReportReview key={id} id={id} />}>
      <ReportQueue />
    </Queue>
  );
}
