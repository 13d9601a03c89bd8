import { useParams } from 'react-router';
import { OrderQueue } from '../../../features/orders/admin/OrderQueue.tsx';
import { OrderReview } from '../../../features/orders/admin/OrderReview.tsx';
import { later } from '../../../platform/later.tsx';
import { Queue } from '../../../shared/console/Queue.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';

const OrderRuns = later(async () => (await import('../../../features/couriers/admin/OrderRuns.tsx')).OrderRuns);

export default function AdminOrders() {
  const t = useConsoleTexts();
  const { id } = useParams();
  return (
    <Queue title={t('orders')} detail={id && <OrderReview key={id} id={id} Runs={OrderRuns} />}>
      <OrderQueue />
    </Queue>
  );
}
