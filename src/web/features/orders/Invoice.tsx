import clsx from 'clsx';
import type { Order } from '../../../contract/api/orders/orders.ts';
import { returnDays } from '../../../contract/rules/lifecycles/order.ts';
import { formatPounds } from '../../../contract/rules/money.ts';
import { formatQuantity } from '../../../contract/rules/shop/quantity-texts.ts';
import { percent, useFormat } from '../../i18n/format.ts';
import { useTextsOfOrder } from '../../shared/delivery/pick-up-texts.ts';
import { useOrderTexts } from '../../shared/shop/order-texts.ts';
import { LineNote } from '../../shared/shop/quantity/LineNote.tsx';
import { Logo } from '../../shared/site/Logo.tsx';
import { useBrand, useSite } from '../../shared/site/site.ts';
import { Money, Phone, Row, UserText } from '../../ui/Text.tsx';
import { AfterCoupon } from './AfterCoupon.tsx';
import { OrderTotals, Recipient } from './OrderFacts.tsx';

/** A phone has no room for four columns, so there an item's name takes a row of its own, above its figures. */
const phoneRow =
  'max-sm:not-print:grid max-sm:not-print:grid-cols-3 max-sm:not-print:*:first:col-span-3 max-sm:not-print:*:first:pb-0! max-sm:not-print:*:nth-2:text-start!';

/** The invoice is a page to print, since the browser shapes Arabic correctly and can save it as a PDF. */
export function Invoice({ order }: { order: Order }) {
  const t = useTextsOfOrder(order);
  const format = useFormat();
  const contactPhone = useSite().data?.contactPhone;

  return (
    <article className="flex flex-col gap-6 card p-4 md:p-10 print:border-0 print:p-0 print:shadow-none">
      <header className="flex flex-wrap items-start justify-between gap-4 border-b pb-4">
        <div className="text-petrol-700">
          <Logo {...useBrand()} />
          <p className="flex flex-col items-start text-sm text-muted">
            {order.sellerDetails && <UserText>{order.sellerDetails}</UserText>}
            {contactPhone && <Phone>{contactPhone}</Phone>}
          </p>
        </div>
        <div className="min-w-56 max-md:not-print:w-full">
          <h2 className="text-xl not-print:hidden">{t('invoiceNumber', { id: order.id })}</h2>
          <dl>
            <Row label={t('date')}>{format.fullDate(order.createdAt)}</Row>
            <Row label={t('status')}>{format.list([t(order.status), t(order.paymentStatus)])}</Row>
          </dl>
        </div>
      </header>

      <section className="flex flex-col gap-1">
        <h2>{t('buyer')}</h2>
        <Recipient order={order} />
      </section>

      <table className="w-full text-sm [&_:is(th,td)]:px-1.5 [&_:is(th,td)]:py-2 [&_:is(th,td)]:text-end [&_:is(th,td)]:align-top [&_:is(th,td):first-child]:text-start">
        <thead className="border-b-2 border-ink">
          <tr className={phoneRow}>
            {(['item', 'quantity', 'unitPrice', 'lineTotal'] as const).map((column) => (
              <th key={column}>{t(column)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {order.products.map(
            ({ productId, sku, name, quantity, unitName, note, price, lineTotal, couponDiscount }) => (
              <tr key={productId} className={clsx('break-inside-avoid border-b', phoneRow)}>
                <td className="wrap-anywhere">
                  <bdi className="font-bold">{name}</bdi> <bdi className="inline-block text-xs text-muted">{sku}</bdi>
                  <LineNote note={note} className="text-xs!" />
                  <AfterCoupon lineTotal={lineTotal} couponDiscount={couponDiscount} />
                  {order.returns.map(
                    (given) =>
                      given.productId === productId &&
                      given.status === 'accepted' && (
                        <p key={given.id} className="text-xs font-bold">
                          {t('returned', { quantity: given.quantity })}
                        </p>
                      ),
                  )}
                </td>
                <td>{formatQuantity(quantity, { unitName })}</td>
                <td>{formatPounds(price)}</td>
                <td className="font-bold">{formatPounds(lineTotal)}</td>
              </tr>
            ),
          )}
        </tbody>
      </table>

      <div className="flex w-full max-w-xs break-inside-avoid flex-col gap-2 self-end">
        <OrderTotals order={order} />
        {order.vatPercent > 0 && (
          <p className="text-xs text-muted">
            {t('vat', { percent: percent(order.vatPercent), amount: format.pounds(order.vatAmount) })}
          </p>
        )}
      </div>
      {order.creditNotes.length > 0 && <CreditNotes order={order} />}
      <footer className="border-t pt-4 text-xs text-muted">
        <p>{t('rights', returnDays)}</p>
      </footer>
    </article>
  );
}

function CreditNotes({ order }: { order: Order }) {
  const t = useOrderTexts();
  const format = useFormat();
  const vatRow = (amount: number) => order.vatPercent > 0 && <Row label={t('creditVat')}>{format.pounds(amount)}</Row>;
  return (
    <>
      {order.creditNotes.map(({ id, amount, vatAmount, createdAt }) => (
        <section key={id} className="flex break-inside-avoid flex-wrap justify-between gap-x-4 gap-y-2 border-t pt-4">
          <div>
            <h2>{t('creditNote', { id })}</h2>
            <p className="text-sm text-muted">
              {format.list([t('creditFor', { id: order.id }), format.fullDate(createdAt)])}
            </p>
          </div>
          <dl className="ms-auto w-full max-w-xs">
            <Row label={t('lineTotal')}>{format.pounds(amount)}</Row>
            {vatRow(vatAmount)}
          </dl>
        </section>
      ))}
      <dl className="w-full max-w-xs break-inside-avoid self-end border-t-2 border-ink pt-2">
        <Row label={t('netTotal')}>
          <Money amount={order.netTotal} className="text-2xl" />
        </Row>
        {vatRow(order.netVatAmount)}
      </dl>
    </>
  );
}
