import { useParams } from 'react-router';
import { RunQueue } from '../../../features/couriers/admin/RunQueue.tsx';
import { RunReview } from '../../../features/couriers/admin/RunReview.tsx';
import { Queue } from '../../../shared/console/Queue.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';

export default function AdminRuns() {
  const t = useConsoleTexts();
  const { id } = useParams();
  return (
    <Queue title={t('runs')} detail={id && <RunReview key={id} id={id} />}>
      <RunQueue />
    </Queue>
  );
}
