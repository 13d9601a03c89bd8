import clsx from 'clsx';
import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Bill, JobOrder, MoneyRecord } from '../../../../contract/api/jobs/bill.ts';
import { calledOff } from '../../../../contract/rules/lifecycles/order.ts';
import { addUp } from '../../../../contract/rules/money.ts';
import { describeSlot } from '../../../../contract/rules/shop/delivery/delivery-slots.ts';
import { showQuantity } from '../../../../contract/rules/shop/quantity-texts.ts';
import { useCommonTexts } from '../../../i18n/common.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useLang } from '../../../i18n/language.ts';
import { SignedPounds } from '../../../shared/quotes/SignedPounds.tsx';
import { useOrderTexts } from '../../../shared/shop/order-texts.ts';
import { LineNote } from '../../../shared/shop/quantity/LineNote.tsx';
import { Badge } from '../../../ui/Badge.tsx';
import { Money, UserText } from '../../../ui/Text.tsx';
import { useReceiptTexts } from './receipt-texts.ts';

interface Props {
  bill: Bill;
  /** While the bill's price waits for the worker's yes: with the worker's own price, where that is known. */
  unagreed?: { workerPrice?: number | null };
  /** False for a job that ended unfinished, whose price nobody owes. */
  isOwed?: boolean;
  besideOrder?: (order: JobOrder) => ReactNode;
}

/** The job's page and its receipt both show this. The figures are the server's. */
export function BillLines({ bill, unagreed, isOwed = true, besideOrder }: Props) {
  const t = useReceiptTexts();

  return (
    <div className="flex flex-col gap-3">
      <dl className="flex flex-col gap-1.5">
        {unagreed ? (
          unagreed.workerPrice && <Line label={t('workerPrice')} amount={unagreed.workerPrice} />
        ) : (
          <Line label={t(bill.isInspection ? 'inspection' : 'labour')} amount={addUp(bill.labour, bill.dropped)} />
        )}
        {bill.dropped > 0 && <Line label={t('droppedStages')} amount={-bill.dropped} />}
        {bill.extras.map(({ id, status, reason, amount }) => {
          if (amount === 0 || status === 'asked' || status === 'withdrawn') return null;
          const label = (
            <>
              {t('extra')}
              {reason && ': '}
              <UserText>{reason}</UserText>
            </>
          );
          return (
            <Line key={id} label={label} amount={amount} whyVoid={status === 'approved' ? undefined : t(status)} />
          );
        })}
        {bill.couponDiscount > 0 && <Line label={t('coupon')} amount={-bill.couponDiscount} />}
        <Sum
          label={t(unagreed ? 'askedPrice' : bill.couponDiscount > 0 ? 'afterCoupon' : 'agreed')}
          amount={bill.agreed}
        />
        {bill.payments.flatMap((payment) => [
          <MoneyLine key={payment.id} record={payment} />,
          ...payment.returns.map((record) => <MoneyLine key={record.id} record={record} isReturn />),
        ])}
        {!unagreed && <Line label={<b className="text-ink">{t('paid')}</b>} amount={bill.paid} />}
        {!unagreed && isOwed && (
          <Line
            label={<b className="text-ink">{t(bill.dueBack > 0 ? 'dueBack' : 'remaining')}</b>}
            amount={bill.dueBack || bill.remaining}
          />
        )}
      </dl>
      {bill.orders.map((order) => (
        <Materials key={order.id} order={order} aside={besideOrder?.(order)} />
      ))}
      {bill.orders.length > 0 && (
        <dl>
          <Sum label={t('withMaterials')} amount={bill.total} />
        </dl>
      )}
    </div>
  );
}

function MoneyLine({ record, isReturn }: { record: MoneyRecord; isReturn?: boolean }) {
  const t = useReceiptTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const { status, isDeposit, method, amount, createdAt, reversalAskedBy } = record;
  if (status === 'withdrawn' && !reversalAskedBy) return null;

  const name = t(isReturn ? 'moneyBack' : isDeposit ? 'deposit' : 'payment');
  const label = (
    <>
      {format.list([name, common(method), format.shortDate(createdAt)])}{' '}
      {status === 'recorded' && (
        <Badge tone="waiting" icon={Hourglass}>
          {t('recorded')}
        </Badge>
      )}
    </>
  );
  const whyVoid = { recorded: undefined, confirmed: undefined, disputed: t('disputed'), withdrawn: t('reversed') }[
    status
  ];
  return <Line label={label} amount={isReturn ? -amount : amount} whyVoid={whyVoid} />;
}

function Materials({ order, aside }: { order: JobOrder; aside: ReactNode }) {
  const t = useReceiptTexts();
  const orderTexts = useOrderTexts();
  const format = useFormat();
  const lang = useLang();
  const isCalledOff = calledOff.includes(order.status);
  // Cash on delivery says for itself that it is not paid yet.
  const isPlain = order.paymentMethod === 'cash' && order.paymentStatus === 'waitingForPayment';
  const facts = isCalledOff
    ? [orderTexts(order.status)]
    : [orderTexts(order.status), ...(isPlain ? [] : [orderTexts(order.paymentStatus)]), orderTexts(order.wayToPay)];

  return (
    <div className="flex break-inside-avoid flex-col gap-1.5 rounded-control bg-sand-50 p-3">
      <div>
        <h3>{t('fromShop')}</h3>
        <p className="text-xs text-muted">{format.list([t('shopOrder', { id: order.id }), ...facts])}</p>
        {order.deliverySlot && !order.hold && (order.status === 'placed' || order.status === 'shipped') && (
          <p className="text-sm font-bold text-petrol-700">
            {t('dueOn', { slot: describeSlot(order.deliverySlot, lang) })}
          </p>
        )}
        {order.hold && (
          <p className="text-sm font-bold text-amber-800">
            {t(order.hold === 'price' ? 'heldForPrice' : 'heldForChoice')}
          </p>
        )}
      </div>
      {!isCalledOff && (
        <dl className="flex flex-col gap-1.5">
          {order.products.map((line) => (
            <Line
              key={line.productId}
              label={
                <>
                  <bdi>{line.name}</bdi> × {showQuantity(line)}
                  <LineNote note={line.note} className="text-xs!" />
                </>
              }
              amount={line.lineTotal}
            />
          ))}
          {order.shippingFee > 0 && <Line label={t('shipping')} amount={order.shippingFee} />}
          {order.returned > 0 && <Line label={t('returned')} amount={-order.returned} />}
        </dl>
      )}
      {aside}
    </div>
  );
}

/** With `whyVoid`, it is shown and not counted. */
export function Line({ label, amount, whyVoid }: { label: ReactNode; amount: number; whyVoid?: string }) {
  const common = useCommonTexts();
  return (
    <div className="flex items-baseline justify-between gap-3">
      <dt className="min-w-0 text-sm text-muted">
        {label} {whyVoid && <b className="text-amber-800">({whyVoid})</b>}
      </dt>
      <dd className={clsx('flex-none', whyVoid ? 'text-muted line-through' : 'font-bold')}>
        <SignedPounds amount={amount} /> {common('currency')}
      </dd>
    </div>
  );
}

function Sum({ label, amount }: { label: string; amount: number }) {
  return (
    <div className="flex items-baseline justify-between gap-3 border-t pt-2">
      <dt className="font-bold">{label}</dt>
      <dd className="text-petrol-700">
        <Money amount={amount} className="text-2xl" />
      </dd>
    </div>
  );
}
