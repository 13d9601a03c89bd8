import { useParams } from 'react-router';
import { FlagQueue } from '../../../features/flags/FlagQueue.tsx';
import { FlagReview } from '../../../features/flags/FlagReview.tsx';
import { Queue } from '../../../shared/console/Queue.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';

export default function AdminFlags() {
  const t = useConsoleTexts();
  const { id } = useParams();
  return (
    <Queue title={t('flags')} detail={id && <FlagReview key={id} id={id} />}>
      <FlagQueue />
    </Queue>
  );
}
