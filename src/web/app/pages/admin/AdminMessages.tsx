import { useParams } from 'react-router';
import { MessageQueue } from '../../../features/contact/MessageQueue.tsx';
import { MessageReview } from '../../../features/contact/MessageReview.tsx';
import { Queue } from '../../../shared/console/Queue.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';

export default function AdminMessages() {
  const t = useConsoleTexts();
  const { id } = useParams();
  return (
    <Queue title={t('messages')} detail={id && <MessageReview key={id} id={id} />}>
      <MessageQueue />
    </Queue>
  );
}
