import { useParams } from 'react-router';
import { BalanceQueue } from '../../../features/commission/BalanceQueue.tsx';
import { StatementReview } from '../../../features/commission/StatementReview.tsx';
import { Queue } from '../../../shared/console/Queue.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';

export default function AdminStatements() {
  const t = useConsoleTexts();
  const { userId } = useParams();
  return (
    <Queue title={t('statements')} detail={userId && <StatementReview key={userId} userId={userId} />}>
      <BalanceQueue />
    </Queue>
  );
}
