import { Check, MapPin, Package, Truck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { OrderSummary } from '../../../contract/api/orders/orders.ts';
import { canMove } from '../../../contract/rules/lifecycles/order.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { showQuantity } from '../../../contract/rules/shop/quantity-texts.ts';
import { useFormat } from '../../i18n/format.ts';
import { useAction } from '../../platform/actions.ts';
import { api } from '../../platform/api.ts';
import { CancelByPhone } from '../../shared/console/callers/CancelByPhone.tsx';
import { useCallerTexts } from '../../shared/console/callers/texts.ts';
import { useSlotWords } from '../../shared/delivery/slot-words.ts';
import { Button } from '../../ui/Button.tsx';
import { Fact, Money, UserText } from '../../ui/Text.tsx';
import { useTexts } from './texts.ts';

/** What a clerk reads out about an order. */
export function OrderFacts({ order, badges }: { order: OrderSummary; badges?: ReactNode }) {
  const t = useTexts();
  const format = useFormat();
  const words = useSlotWords();
  const { id, products, total, deliverySlot, shippingAddress, city } = order;
  return (
    <div className="flex flex-col gap-1.5">
      <div className="flex items-baseline justify-between gap-2">
        <Link to={paths.admin.orders(id)} className="font-bold text-petrol-700 underline">
          {t('orderNumber', { id })}
        </Link>
        <Money amount={total} />
      </div>
      {badges}
      <Fact icon={Package}>{format.list(products.map((line) => `${line.name} (${showQuantity(line)})`))}</Fact>
      {deliverySlot && <Fact icon={Truck}>{words.name(deliverySlot)}</Fact>}
      <Fact icon={MapPin}>
        <UserText>{shippingAddress}</UserText>
        <br />
        <bdi>{city}</bdi>
      </Fact>
    </div>
  );
}

export function OrderAnswers({ userId, order }: { userId: string; order: OrderSummary }) {
  const t = useTexts();
  const shared = useCallerTexts();
  const params = { userId, id: order.id };
  const keep = useAction(() => api('POST /api/admin/callers/{userId}/orders/{id}/keep', { params }), {
    done: shared('recorded'),
  });
  return (
    <>
      {canMove('keep', order, 'buyer') && (
        <Button variant="tint" icon={Check} isBusy={keep.isPending} onClick={() => keep.mutate()}>
          {t('keepOrder')}
        </Button>
      )}
      {canMove('cancel', order, 'buyer') && (
        <CancelByPhone
          draft={`caller:cancel-order:${order.id}`}
          title={t('cancelOrder', params)}
          run={(reason) => api('POST /api/admin/callers/{userId}/orders/{id}/cancel', { params, body: { reason } })}
        />
      )}
    </>
  );
}
