// The parts of an order that its buyer and the admin both see.
import { Mail, MapPin, MapPinCheck, Phone as PhoneIcon, User } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Order } from '../../../contract/api/orders/orders.ts';
import type { OrderEventKind } from '../../../contract/rules/lifecycles/order.ts';
import { formatPounds } from '../../../contract/rules/money.ts';
import { mapLinkTo } from '../../../contract/rules/places/points.ts';
import { showQuantity } from '../../../contract/rules/shop/quantity-texts.ts';
import { useFormat } from '../../i18n/format.ts';
import { Counter } from '../../shared/delivery/Counter.tsx';
import { useTextsOfOrder } from '../../shared/delivery/pick-up-texts.ts';
import { useOrderTexts } from '../../shared/shop/order-texts.ts';
import { ProductPhoto } from '../../shared/shop/ProductPhoto.tsx';
import { LineNote } from '../../shared/shop/quantity/LineNote.tsx';
import { Quantity } from '../../shared/shop/quantity/Quantity.tsx';
import { Totals } from '../../shared/shop/Totals.tsx';
import { ByClerk } from '../../shared/site/ByClerk.tsx';
import { Badge } from '../../ui/Badge.tsx';
import { buttonStyle } from '../../ui/Button.tsx';
import { Section } from '../../ui/Page.tsx';
import { ComingStep, PastStep } from '../../ui/Steps.tsx';
import { Fact, Money, Phone, Row, UserText } from '../../ui/Text.tsx';
import { AfterCoupon } from './AfterCoupon.tsx';
import { LoadFacts } from './LoadFacts.tsx';

export type Line = Order['products'][number];

const returnTones = { asked: 'waiting', accepted: 'success', refused: 'danger' } as const;

interface LinesProps {
  order: Order;
  /** Where a product's name links to. */
  productPath: (id: number) => string;
  beside?: (line: Line) => ReactNode;
}

export function OrderLines({ order, productPath, beside }: LinesProps) {
  const t = useOrderTexts();
  return (
    <div className="card px-4 pb-4">
      <ul className="mb-3 divide-y border-b">
        {order.products.map((line) => (
          <li key={line.productId} className="flex gap-2.5 py-3">
            <ProductPhoto url={line.image} sizes="48px" className="size-12" />
            <div className="flex min-w-0 flex-1 flex-col gap-0.5">
              <Link to={productPath(line.productId)} className="leading-snug font-bold">
                <bdi>{line.name}</bdi>
              </Link>
              <LineNote note={line.note} />
              <div className="flex items-baseline justify-between gap-2">
                <p className="text-xs text-muted">
                  <Quantity value={line.quantity} of={line} /> × {formatPounds(line.price)}
                </p>
                <Money amount={line.lineTotal} className="text-base" />
              </div>
              <div className="flex items-center justify-between gap-2">
                <div>
                  <AfterCoupon {...line} />
                </div>
                {beside?.(line)}
              </div>
              {order.returns
                .filter(({ productId }) => productId === line.productId)
                .map(({ id, status, quantity }) => (
                  <Badge key={id} tone={returnTones[status]}>
                    {t(status, { quantity: showQuantity({ ...line, quantity }) })}
                  </Badge>
                ))}
            </div>
          </li>
        ))}
      </ul>
      <OrderTotals order={order} />
    </div>
  );
}

export function OrderTotals({ order }: { order: Order }) {
  const t = useTextsOfOrder(order);
  const format = useFormat();
  return (
    <>
      <Totals {...order} goods={order.subtotal} />
      <dl className="mt-2 flex flex-col gap-2">
        <Row label={t('paymentMethod')}>{t(order.total === 0 ? 'nothingToPay' : order.wayToPay)}</Row>
        {order.refundedAmount > 0 && <Row label={t('refunded')}>{format.pounds(order.refundedAmount)}</Row>}
        {order.refundDue > 0 && <Row label={t('refundDue')}>{format.pounds(order.refundDue)}</Row>}
      </dl>
    </>
  );
}

export function Recipient({ order }: { order: Order }) {
  const format = useFormat();
  return (
    <div className="flex flex-col gap-1">
      <Fact icon={User}>
        <bdi className="font-bold text-ink">{order.fullName}</bdi>
      </Fact>
      {!order.isPickUp && (
        <Fact icon={MapPin}>
          <UserText>{order.shippingAddress}</UserText>
          <br />
          {format.place({ area: order.city, city: order.state })}
        </Fact>
      )}
      <Fact icon={PhoneIcon}>
        <Phone>{order.phone}</Phone>
      </Fact>
      {order.email && (
        <Fact icon={Mail}>
          <bdi dir="ltr" className="wrap-anywhere">
            {order.email}
          </bdi>
        </Fact>
      )}
    </div>
  );
}

export function Delivery({ order }: { order: Order }) {
  const t = useTextsOfOrder(order);
  return (
    <Section title={t('delivery')} className="card p-4">
      {order.isPickUp && <Counter {...order} address={order.shippingAddress} hours={order.pickUpHours} />}
      <Recipient order={order} />
      <LoadFacts order={order} />
      {order.lat !== null && order.long !== null && (
        <a href={mapLinkTo(order.lat, order.long)} target="_blank" rel="noreferrer" className={buttonStyle('tint')}>
          <MapPinCheck size={20} />
          {t('openPin')}
        </a>
      )}
    </Section>
  );
}

const setbacks: OrderEventKind[] = [
  'cardDeclined',
  'receiptRefused',
  'undelivered',
  'deliveryMissed',
  'deliveryUndone',
  'cancelled',
  'expired',
  'returnRefused',
];

function stepsAhead({ status, paymentStatus, paymentMethod }: Order) {
  if (status !== 'placed') return status === 'shipped' ? (['nextDeliver'] as const) : [];
  const paysFirst = paymentMethod !== 'cash' && paymentStatus !== 'paid';
  return [...(paysFirst ? (['nextPay'] as const) : []), 'nextShip', 'nextDeliver'] as const;
}

export function OrderTimeline({ order }: { order: Order }) {
  const t = useTextsOfOrder(order);
  const format = useFormat();
  return (
    <ol aria-label={t('timeline')} className="card px-4 py-2">
      {order.timeline.map(({ id, kind, clerkName, note, amount, receiptUrl, at }) => (
        <PastStep
          key={id}
          title={t(`event.${kind}`, { amount: format.pounds(amount ?? 0) })}
          at={at}
          note={note}
          isSetback={setbacks.includes(kind)}
        >
          <ByClerk name={clerkName} />
          {receiptUrl && (
            <a
              href={receiptUrl}
              target="_blank"
              rel="noreferrer"
              className="block w-fit py-3 text-sm font-bold text-petrol-700 underline"
            >
              {t('receipt')}
            </a>
          )}
        </PastStep>
      ))}
      {stepsAhead(order).map((step, index) => (
        <ComingStep key={step} title={t(step)} isNext={index === 0} />
      ))}
    </ol>
  );
}
