import { Printer, Repeat, RotateCcw, X } from 'lucide-react';
import type { ComponentType } from 'react';
import { useNavigate } from 'react-router';
import type { Order } from '../../../contract/api/orders/orders.ts';
import { canMove, hasInvoice } from '../../../contract/rules/lifecycles/order.ts';
import { paths, withQuery } from '../../../contract/rules/paths.ts';
import { useFormat } from '../../i18n/format.ts';
import { useAction } from '../../platform/actions.ts';
import { api, isAbsent } from '../../platform/api.ts';
import { forgetAttempt } from '../../platform/once.ts';
import { laterSheet } from '../../platform/sheets/later-sheet.tsx';
import { Opens } from '../../platform/sheets/Sheets.tsx';
import { useOrderTexts } from '../../shared/shop/order-texts.ts';
import emptySearch from '../../ui/art/empty-search.svg';
import { Button, ButtonLink } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';
import { Empty, Loaded } from '../../ui/States.tsx';
import { toast } from '../../ui/toasts.ts';
import { useOrder } from './api.ts';
import { CancelSheet } from './CancelSheet.tsx';
import { CardPayment } from './CardPayment.tsx';
import { Companions } from './Companions.tsx';
import { ForJob, KeepOrCancel } from './JobOrder.tsx';
import { OrderBadges } from './OrderBadges.tsx';
import { Delivery, type Line, OrderLines, OrderTimeline } from './OrderFacts.tsx';
import { ShippingToCome } from './ShippingToCome.tsx';
import { OrderSlot } from './slots/OrderSlot.tsx';
import { LateReceipt, TransferPayment } from './TransferPayment.tsx';

const ReturnSheet = laterSheet(async () => (await import('./ReturnSheet.tsx')).ReturnSheet);

const NOTICES_SHOWN_MS = 10_000;

interface Parts {
  Courier: ComponentType<{ order: Order }>;
}

export function OrderPage({ id, Courier }: { id: string } & Parts) {
  const t = useOrderTexts();
  const format = useFormat();
  const query = useOrder(id);
  const list = withQuery(paths.orders(), { payment: query.data?.paymentStatus });
  return (
    <Page
      title={query.data ? t('number', { id }) : t('myOrders')}
      subtitle={query.data && format.moment(query.data.createdAt)}
      back={list}
      width="roomy"
    >
      {isAbsent(query.error) ? (
        <Empty
          picture={emptySearch}
          title={t('gone')}
          action={<ButtonLink to={paths.orders()}>{t('myOrders')}</ButtonLink>}
        />
      ) : (
        <Loaded query={query}>{(order) => <Body order={order} list={list} Courier={Courier} />}</Loaded>
      )}
    </Page>
  );
}

function Body({ order, list, Courier }: { order: Order; list: string } & Parts) {
  const t = useOrderTexts();
  const format = useFormat();
  // Where and when to collect it is then what the buyer came for.
  const awaitsBuyer = order.isPickUp && order.status === 'shipped';

  const returnButton = (line: Line) =>
    line.returnableQuantity > 0 && (
      <Opens variant="tint" icon={RotateCcw} label={t('giveBack')} className="flex-none px-2.5! text-sm">
        {(close) => <ReturnSheet order={order} line={line} onClose={close} />}
      </Opens>
    );

  return (
    <>
      <OrderBadges order={order} />
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
        <div className="flex flex-col gap-4">
          <Courier order={order} />
          {awaitsBuyer && <Delivery order={order} />}
          <KeepOrCancel order={order} />
          {canMove('payByCard', order, 'buyer') && <CardPayment order={order} />}
          {canMove('sendReceipt', order, 'buyer') &&
            (order.status === 'placed' ? <TransferPayment order={order} /> : <LateReceipt order={order} />)}
          {order.refundDue > 0 && (
            <Notice tone="waiting" title={t('refundOnWay', { amount: format.pounds(order.refundDue) })}>
              {order.paymentMethod !== 'creditCard' && t('refundByCall')}
            </Notice>
          )}
          {order.returns.some(({ status }) => status === 'asked') && (
            <Notice tone="info">
              <p>{t('keepReturn')}</p>
              <ShippingToCome order={order} />
            </Notice>
          )}
          <OrderSlot order={order} />
          <ForJob order={order} />
          <Companions order={order} pathOf={paths.orders} />
          <OrderTimeline order={order} />
          <OrderLines order={order} productPath={paths.product} beside={returnButton} />
        </div>
        <div className="flex flex-col gap-4">
          {!awaitsBuyer && <Delivery order={order} />}
          <div className="grid grid-cols-2 gap-2">
            {canMove('orderAgain', order, 'buyer') && <OrderAgain order={order} />}
            {hasInvoice(order) && (
              <ButtonLink variant="tint" icon={Printer} to={paths.invoice(order.id)}>
                {t('invoice')}
              </ButtonLink>
            )}
            <ButtonLink variant="tint" to={list} className={hasInvoice(order) ? undefined : 'col-span-2'}>
              {t('myOrders')}
            </ButtonLink>
            {canMove('cancel', order, 'buyer') && (
              <Opens variant="quietDanger" icon={X} label={t('cancel')} className="col-span-2">
                {(close) => <CancelSheet order={order} onClose={close} />}
              </Opens>
            )}
          </div>
        </div>
      </div>
    </>
  );
}

function OrderAgain({ order: { id } }: { order: Order }) {
  const t = useOrderTexts();
  const navigate = useNavigate();
  const again = useAction(() => api('POST /api/orders/{id}/order-again', { params: { id } }), {
    onDone({ items, notices }) {
      forgetAttempt('checkout');
      if (notices.length > 0) toast(notices.map(({ message }) => message).join('\n'), 'warning', NOTICES_SHOWN_MS);
      if (items.length > 0) void navigate(paths.cart);
    },
  });
  return (
    <Button icon={Repeat} isBusy={again.isPending} onClick={() => again.mutate()} className="col-span-2">
      {t('again')}
    </Button>
  );
}
