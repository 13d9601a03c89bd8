import { useParams } from 'react-router';
import { BalanceQueue } from '../../features/commission/BalanceQueue.tsx';
import { StatementReview } from '../../features/commission/StatementReview.tsx';
import { useConsoleTexts } from '../../i18n/console.ts';
import { Queue } from '../../ui/Queue.tsx';

export default function AdminStatements() {
  const t = useConsoleTexts();
  const { userId } = useParams();
  return (
    <Queue title={t('statements')} detail={userId && <StatementReview key={userId} userId={userId} />}>
      <BalanceQueue />
    </Queue>
  );
}
