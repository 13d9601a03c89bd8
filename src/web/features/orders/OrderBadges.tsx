import {
  CircleCheck,
  CircleX,
  Hourglass,
  Package,
  PackageCheck,
  PackageX,
  ReceiptText,
  Store,
  Truck,
} from 'lucide-react';
import type { OrderSummary } from '../../../contract/api/orders/orders.ts';
import { useTextsOfOrder } from '../../shared/delivery/pick-up-texts.ts';
import { Badge } from '../../ui/Badge.tsx';

const looks = {
  placed: { tone: 'info', icon: Package },
  shipped: { tone: 'info', icon: Truck },
  delivered: { tone: 'success', icon: PackageCheck },
  undelivered: { tone: 'danger', icon: PackageX },
  cancelled: { tone: 'plain', icon: CircleX },
  waitingForPayment: { tone: 'waiting', icon: Hourglass },
  receiptPending: { tone: 'waiting', icon: ReceiptText },
  paid: { tone: 'success', icon: CircleCheck },
  notPaid: { tone: 'plain', icon: CircleX },
} as const;

export function OrderBadges({ order }: { order: OrderSummary }) {
  const { status, paymentStatus, receiptStatus, refundDue, refundedAmount } = order;
  const t = useTextsOfOrder(order);
  const payment = receiptStatus === 'pending' ? 'receiptPending' : paymentStatus;
  // The payment came too late, and "not paid" would read as if the shop denied having the money.
  const isPaidLate = payment === 'notPaid' && refundDue + refundedAmount > 0;
  return (
    <span className="flex flex-wrap gap-1.5">
      <Badge {...looks[status]} {...(order.isPickUp && status === 'shipped' && { icon: Store })}>
        {t(status)}
      </Badge>
      {!isPaidLate && <Badge {...looks[payment]}>{t(payment)}</Badge>}
      {order.hold && (
        <Badge tone="waiting" icon={Hourglass}>
          {t('held')}
        </Badge>
      )}
    </span>
  );
}
