import { useParams } from 'react-router';
import { MessageQueue } from '../../features/contact/MessageQueue.tsx';
import { MessageReview } from '../../features/contact/MessageReview.tsx';
import { useConsoleTexts } from '../../i18n/console.ts';
import { Queue } from '../../ui/Queue.tsx';

export default function AdminMessages() {
  const t = useConsoleTexts();
  const { id } = useParams();
  return (
    <Queue title={t('messages')} detail={id && <MessageReview key={id} id={id} />}>
      <MessageQueue />
    </Queue>
  );
}
