import { useParams } from 'react-router';
import { PeopleQueue } from '../../../features/people/PeopleQueue.tsx';
import { PersonReview } from '../../../features/people/PersonReview.tsx';
import { Queue } from '../../../shared/console/Queue.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';

export default function AdminPeople() {
  const t = useConsoleTexts();
  const { userId } = useParams();
  return (
    <Queue title={t('people')} detail={userId && <PersonReview key={userId} userId={userId} />}>
      <PeopleQueue />
    </Queue>
  );
}
