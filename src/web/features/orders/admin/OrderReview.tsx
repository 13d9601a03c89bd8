import { Printer } from 'lucide-react';
import type { ComponentType } from 'react';
import type { Order } from '../../../../contract/api/orders/orders.ts';
import { hasInvoice } from '../../../../contract/rules/lifecycles/order.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useMay } from '../../../shared/console/permissions.ts';
import { DetailHeader } from '../../../shared/console/DetailHeader.tsx';
import { useOrderTexts } from '../../../shared/shop/order-texts.ts';
import { ButtonLink } from '../../../ui/Button.tsx';
import { Loaded } from '../../../ui/States.tsx';
import { useOrder } from '../api.ts';
import { Companions } from '../Companions.tsx';
import { ForJob } from '../JobOrder.tsx';
import { OrderBadges } from '../OrderBadges.tsx';
import { Delivery, OrderLines, OrderTimeline } from '../OrderFacts.tsx';
import { OrderSlot } from '../slots/OrderSlot.tsx';
import { Decisions } from './Decisions.tsx';
import { Fulfilment } from './Fulfilment.tsx';

export function OrderReview({ id, Runs }: { id: string; Runs: ComponentType<{ order: Order }> }) {
  const t = useOrderTexts();
  const format = useFormat();
  const may = useMay();
  return (
    <Loaded query={useOrder(id)}>
      {(order) => (
        <>
          <DetailHeader
            back={may('listOrders') ? paths.admin.orders() : paths.admin.home}
            title={t('number', { id })}
            badge={<OrderBadges order={order} />}
          >
            {format.moment(order.createdAt)}
          </DetailHeader>
          <ForJob order={order} />
          <Companions order={order} pathOf={paths.admin.orders} />
          <Decisions order={order} />
          <div className="grid gap-2 empty:hidden md:auto-cols-fr md:grid-flow-col">
            {may('orders') && <Fulfilment order={order} />}
            {hasInvoice(order) && (
              <ButtonLink variant="tint" icon={Printer} to={paths.invoice(id)} className="md:max-w-56">
                {t('invoice')}
              </ButtonLink>
            )}
          </div>
          {may('orders') && <Runs order={order} />}
          <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
            <OrderLines
              order={order}
              productPath={may('products') ? paths.admin.products : paths.product}
              beside={({ sku }) => <bdi className="max-w-24 text-xs wrap-anywhere text-muted">{sku}</bdi>}
            />
            <div className="flex flex-col gap-4">
              <OrderSlot order={order} />
              <Delivery order={order} />
              <OrderTimeline order={order} />
            </div>
          </div>
        </>
      )}
    </Loaded>
  );
}
