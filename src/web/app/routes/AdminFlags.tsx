import { useParams } from 'react-router';
import { FlagQueue } from '../../features/flags/FlagQueue.tsx';
import { FlagReview } from '../../features/flags/FlagReview.tsx';
import { useConsoleTexts } from '../../i18n/console.ts';
import { Queue } from '../../ui/Queue.tsx';

export default function AdminFlags() {
  const t = useConsoleTexts();
  const { id } = useParams();
  return (
    <Queue title={t('flags')} detail={id && <FlagReview key={id} id={id} />}>
      <FlagQueue />
    </Queue>
  );
}
