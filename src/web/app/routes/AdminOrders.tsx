import { useParams } from 'react-router';
import { OrderQueue } from '../../features/orders/admin/OrderQueue.tsx';
import { OrderReview } from '../../features/orders/admin/OrderReview.tsx';
import { useConsoleTexts } from '../../i18n/console.ts';
import { Queue } from '../../ui/Queue.tsx';

export default function AdminOrders() {
  const t = useConsoleTexts();
  const { id } = useParams();
  return (
    <Queue title={t('orders')} detail={id && <OrderReview key={id} id={id} />}>
      <OrderQueue />
    </Queue>
  );
}
