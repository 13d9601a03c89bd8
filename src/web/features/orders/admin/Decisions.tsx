// What waits on one order: its transfer, its returns and its refunds. The buttons are for the role that decides each.
import { Banknote, Landmark, RotateCcw } from 'lucide-react';
import type { Order, Refund, Return } from '../../../../contract/api/orders/orders.ts';
import { canMove } from '../../../../contract/rules/lifecycles/order.ts';
import { addUp, formatPounds } from '../../../../contract/rules/money.ts';
import { showQuantity } from '../../../../contract/rules/shop/quantity-texts.ts';
import { useFormat } from '../../../i18n/format.ts';
import { api } from '../../../platform/api.ts';
import { sendOnce } from '../../../platform/once.ts';
import { ConfirmSheet, Opens, ReasonSheet } from '../../../platform/sheets/Sheets.tsx';
import { useMay } from '../../../shared/console/permissions.ts';
import { useOrderTexts } from '../../../shared/shop/order-texts.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { UserText } from '../../../ui/Text.tsx';
import { RefundLines } from '../RefundLines.tsx';
import { ShippingToCome } from '../ShippingToCome.tsx';
import { RestockSheet } from './RestockSheet.tsx';
import { useOrderAdminTexts } from './texts.ts';

export function Decisions({ order }: { order: Order }) {
  const may = useMay();
  return (
    <>
      {may('transfers') && canMove('confirmTransfer', order, 'admin') && <Transfer order={order} />}
      {order.returns.map(
        (asked) => asked.status === 'asked' && <ReturnDecision key={asked.id} order={order} asked={asked} />,
      )}
      {order.refunds.map(
        (refund) => refund.status !== 'made' && <RefundDecision key={refund.id} order={order} refund={refund} />,
      )}
    </>
  );
}

function Transfer({ order }: { order: Order }) {
  const t = useOrderAdminTexts();
  const orderTexts = useOrderTexts();
  const params = { id: order.id };
  const title = t('transferTitle', { amount: useFormat().pounds(order.total) });
  const hasReceipt = canMove('refuseReceipt', order, 'admin');

  const actions = (
    <>
      <Opens variant={hasReceipt ? 'primary' : 'outline'} label={t('confirmTransfer')}>
        {(close) => (
          <ConfirmSheet
            title={title}
            note={t(order.status === 'cancelled' ? 'confirmLate' : 'checkAccount')}
            confirm={t('confirmTransfer')}
            run={() =>
              sendOnce(`transfer:${order.id}`, (idempotencyKey) =>
                api('POST /api/admin/orders/{id}/confirm-transfer', { params }, { idempotencyKey }),
              )
            }
            done={t('done')}
            onClose={close}
          />
        )}
      </Opens>
      {hasReceipt && (
        <Opens variant="outline" label={t('refuseReceipt')}>
          {(close) => (
            <ReasonSheet
              title={t('refuseReceipt')}
              confirm={t('refuseReceipt')}
              isDangerous
              phrases={[t('notArrived'), t('unreadable')]}
              draft={`receipt:${order.id}`}
              run={(reason) => api('POST /api/admin/orders/{id}/refuse-receipt', { params, body: { reason } })}
              done={t('done')}
              onClose={close}
            />
          )}
        </Opens>
      )}
    </>
  );

  return (
    <Notice tone={hasReceipt ? 'waiting' : 'plain'} icon={Landmark} title={title} actions={actions}>
      {t(hasReceipt ? 'checkAccount' : 'noReceipt')}
      {hasReceipt && order.receiptUrl && (
        <a href={order.receiptUrl} target="_blank" rel="noreferrer" className="mt-2 block w-fit rounded-control">
          <img
            src={order.receiptUrl}
            alt={orderTexts('receipt')}
            className="h-72 rounded-control border object-contain"
          />
        </a>
      )}
    </Notice>
  );
}

function ReturnDecision({
  order,
  asked: { id, productId, quantity, amount, shippingAmount, reason, note },
}: {
  order: Order;
  asked: Return;
}) {
  const t = useOrderAdminTexts();
  const orderTexts = useOrderTexts();
  const format = useFormat();
  const mayDecide = useMay()('orders');
  const params = { id };
  const line = order.products.find((one) => one.productId === productId);
  const refund = <RefundLines goods={addUp(amount, -shippingAmount)} shipping={shippingAmount} />;

  const actions = (
    <>
      <Opens label={t('acceptReturn')}>
        {(close) => (
          <RestockSheet
            title={t('acceptReturn')}
            draft={`accept-return:${id}`}
            run={(restock, answer) =>
              sendOnce(`accept-return:${id}`, (idempotencyKey) =>
                api(
                  'POST /api/admin/returns/{id}/accept',
                  { params, body: { restock, note: answer } },
                  { idempotencyKey },
                ),
              )
            }
            onClose={close}
          >
            {refund}
          </RestockSheet>
        )}
      </Opens>
      <Opens variant="outline" label={t('refuseReturn')}>
        {(close) => (
          <ReasonSheet
            title={t('refuseReturn')}
            confirm={t('refuseReturn')}
            isDangerous
            draft={`refuse-return:${id}`}
            run={(answer) => api('POST /api/admin/returns/{id}/refuse', { params, body: { reason: answer } })}
            done={t('done')}
            onClose={close}
          />
        )}
      </Opens>
    </>
  );

  return (
    <Notice
      tone="waiting"
      icon={RotateCcw}
      title={t('returnTitle', {
        quantity: line ? showQuantity({ ...line, quantity }) : quantity,
        name: line?.name ?? '',
        amount: format.pounds(amount),
      })}
      actions={mayDecide && actions}
    >
      <p className="font-bold">{orderTexts(reason)}</p>
      {note && <UserText>{note}</UserText>}
      {shippingAmount > 0 && refund}
      <ShippingToCome order={order} />
      <p>{t(mayDecide ? 'callBuyer' : 'shopDecides')}</p>
    </Notice>
  );
}

function RefundDecision({ order, refund }: { order: Order; refund: Refund }) {
  const t = useOrderAdminTexts();
  const orderTexts = useOrderTexts();
  const format = useFormat();
  const mayRefund = useMay()('refunds');
  const { id, currency, cause, method, status, transactionId } = refund;
  const params = { id };
  const paidBy = method === order.paymentMethod ? order.wayToPay : method;
  const amount = currency === 'EGP' ? format.pounds(refund.amount) : `${formatPounds(refund.amount)} ${currency}`;

  const actions = (
    <>
      {transactionId !== null && (
        <Opens label={t('sendRefund')}>
          {(close) => (
            <ConfirmSheet
              title={t('sendRefund')}
              note={t('sendRefundNote', { amount })}
              confirm={t('sendRefund')}
              run={() => api('POST /api/admin/refunds/{id}/send', { params }, { isSlow: true })}
              done={t('done')}
              onClose={close}
            />
          )}
        </Opens>
      )}
      <Opens variant={transactionId === null ? 'primary' : 'outline'} label={t('recordRefund')}>
        {(close) => (
          <ReasonSheet
            title={t('recordRefund')}
            note={`${t('recordRefundNote')} ${transactionId === null ? '' : t('notForDashboard')}`}
            confirm={t('recordRefund')}
            label={t('noteToBuyer')}
            isOptional
            draft={`refund:${id}`}
            run={(note) =>
              sendOnce(`refund:${id}`, (idempotencyKey) =>
                api('POST /api/admin/refunds/{id}/record', { params, body: { note } }, { idempotencyKey }),
              )
            }
            done={t('done')}
            onClose={close}
          />
        )}
      </Opens>
    </>
  );

  return (
    <Notice tone="danger" icon={Banknote} title={t('refundTitle', { amount })} actions={mayRefund && actions}>
      <p>{t(`cause.${cause}`)}</p>
      <p>{transactionId === null ? orderTexts(paidBy) : t('transaction', { id: transactionId })}</p>
      {mayRefund ? transactionId === null && <p>{t('callBuyer')}</p> : <p>{t('financeRefunds')}</p>}
      {status === 'sent' && <p className="font-bold">{t('unconfirmed')}</p>}
    </Notice>
  );
}
