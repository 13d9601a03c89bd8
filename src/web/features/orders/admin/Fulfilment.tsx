import { PackageCheck, PackageX, Store, Truck, X } from 'lucide-react';
import type { Order } from '../../../../contract/api/orders/orders.ts';
import { canMove, type OrderMoveName, takesCash } from '../../../../contract/rules/lifecycles/order.ts';
import { useFormat } from '../../../i18n/format.ts';
import { api } from '../../../platform/api.ts';
import { sendOnce } from '../../../platform/once.ts';
import { ConfirmSheet, Opens, ReasonSheet } from '../../../platform/sheets/Sheets.tsx';
import { RestockSheet } from './RestockSheet.tsx';
import { useOrderAdminTexts } from './texts.ts';

/** The buttons that move an order through its delivery. */
export function Fulfilment({ order }: { order: Order }) {
  const t = useOrderAdminTexts();
  const format = useFormat();
  const params = { id: order.id };
  const can = (move: OrderMoveName) => canMove(move, order, 'admin');
  const own = order.isPickUp ? 'pickUp.' : '';
  const named = (title: string) => ({ title, confirm: title, done: t('done') });

  return (
    <>
      {can('ship') && (
        <Opens variant="main" icon={order.isPickUp ? Store : Truck} label={t(`${own}ship`)}>
          {(close) => (
            <ReasonSheet
              {...named(t(`${own}ship`))}
              label={t(`${own}shipNote`)}
              isOptional
              draft={`ship:${order.id}`}
              run={(note) => api('POST /api/admin/orders/{id}/ship', { params, body: { note } })}
              onClose={close}
            />
          )}
        </Opens>
      )}
      {can('deliver') && (
        <Opens variant="main" icon={PackageCheck} label={t(`${own}deliver`)}>
          {(close) => (
            <ConfirmSheet
              {...named(t(`${own}deliver`))}
              note={takesCash(order) ? t(`${own}deliverCash`, { amount: format.pounds(order.total) }) : undefined}
              run={() =>
                sendOnce(`deliver:${order.id}`, (idempotencyKey) =>
                  api('POST /api/admin/orders/{id}/deliver', { params }, { idempotencyKey }),
                )
              }
              onClose={close}
            />
          )}
        </Opens>
      )}
      {can('failDelivery') && (
        <Opens variant="quietDanger" icon={PackageX} label={t(`${own}undelivered`)}>
          {(close) => (
            <RestockSheet
              title={t(`${own}undelivered`)}
              needsReason
              draft={`undelivered:${order.id}`}
              run={(restock, reason) =>
                sendOnce(`undelivered:${order.id}`, (idempotencyKey) =>
                  api(
                    'POST /api/admin/orders/{id}/undelivered',
                    { params, body: { restock, reason } },
                    { idempotencyKey },
                  ),
                )
              }
              onClose={close}
            />
          )}
        </Opens>
      )}
      {can('cancel') && (
        <Opens variant="quietDanger" icon={X} label={t('cancel')}>
          {(close) => (
            <ReasonSheet
              {...named(t('cancel'))}
              note={order.paymentStatus === 'paid' && order.total > 0 ? t('cancelPaid') : undefined}
              isDangerous
              phrases={[t('outOfStock'), t('buyerAsked')]}
              draft={`cancel-order:${order.id}`}
              run={(reason) => api('POST /api/orders/{id}/cancel', { params, body: { reason } })}
              onClose={close}
            />
          )}
        </Opens>
      )}
    </>
  );
}
