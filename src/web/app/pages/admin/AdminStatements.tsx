import { useParams } from 'react-router';
import { Balances } from '../../../features/commission/admin/Balances.tsx';
import { StatementReview } from '../../../features/commission/admin/StatementReview.tsx';
import { useAttention } from '../../../features/dashboard/api.ts';

export default function AdminStatements() {
  const { userId } = useParams();
  const receipts = useAttention().data?.commissionReceipts;
  return <Balances receipts={receipts} detail={userId && <StatementReview key={userId} userId={userId} />} />;
}
