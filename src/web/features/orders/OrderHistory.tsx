import { Link } from 'react-router';
import type { OrderSummary } from '../../../contract/api/orders/orders.ts';
import { type PaymentStatus, paymentStatuses } from '../../../contract/rules/lifecycles/order.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { useFormat } from '../../i18n/format.ts';
import { pollInterval } from '../../platform/connection.ts';
import { useApi, usePaged } from '../../platform/queries.ts';
import { useSearchParam } from '../../platform/search-params.ts';
import { useTextsOfOrder } from '../../shared/delivery/pick-up-texts.ts';
import { useOrderTexts } from '../../shared/shop/order-texts.ts';
import { ProductPhoto } from '../../shared/shop/ProductPhoto.tsx';
import { useShopTexts } from '../../shared/shop/texts.ts';
import emptyCart from '../../ui/art/empty-cart.svg';
import { ButtonLink } from '../../ui/Button.tsx';
import { Filter } from '../../ui/forms/Choice.tsx';
import { Empty, Loaded, PagedList } from '../../ui/States.tsx';
import { Money } from '../../ui/Text.tsx';
import { OrderBadges } from './OrderBadges.tsx';
import { useDueWords } from './slots/due-words.ts';

export function OrderHistory() {
  return (
    <Loaded query={useApi('GET /api/orders/counts', {}, { refetchInterval: pollInterval })}>
      {(counts) => <Orders counts={counts} />}
    </Loaded>
  );
}

/** Opens on the first tab that has any. */
function Orders({ counts }: { counts: Record<PaymentStatus, number> }) {
  const t = useOrderTexts();
  const shop = useShopTexts();
  const [chosen, setPaymentStatus] = useSearchParam('payment');
  const paymentStatus =
    paymentStatuses.find((status) => status === chosen) ??
    paymentStatuses.find((status) => counts[status] > 0) ??
    paymentStatuses[0];
  const orders = usePaged('GET /api/orders', { query: { paymentStatus } }, { refetchInterval: pollInterval });
  const options = paymentStatuses.map((value) => ({
    value,
    label: counts[value] ? `${t(value)} (${counts[value]})` : t(value),
  }));

  return (
    <>
      <Filter label={t('paymentStatus')} options={options} value={paymentStatus} onChange={setPaymentStatus} />
      <PagedList
        query={orders}
        empty={
          <Empty
            picture={emptyCart}
            title={t('none')}
            action={<ButtonLink to={paths.shop()}>{shop('enter')}</ButtonLink>}
          />
        }
      >
        {(order) => <OrderCard key={order.id} order={order} />}
      </PagedList>
    </>
  );
}

function OrderCard({ order }: { order: OrderSummary }) {
  const t = useTextsOfOrder(order);
  const format = useFormat();
  const due = useDueWords()(order);
  const { id, products, total, refundedAmount, createdAt } = order;
  return (
    <li className="relative flex flex-col gap-2 card p-3">
      <div className="flex gap-3">
        <ProductPhoto url={products[0]?.image} sizes="64px" className="size-16" />
        <div className="min-w-0 flex-1">
          <div className="flex flex-wrap items-baseline justify-between gap-x-2">
            <Link to={paths.orders(id)} className="covers-card font-bold">
              {t('number', { id })}
            </Link>
            <Money amount={total} />
          </div>
          <p className="truncate text-sm">{format.list(products.map(({ name }) => name))}</p>
          <p className="text-xs text-muted">{format.list([format.date(createdAt), t(order.wayToPay)])}</p>
          {due && <p className="text-xs font-bold text-petrol-700">{due}</p>}
        </div>
      </div>
      <div className="flex flex-wrap items-center justify-between gap-2 text-xs font-bold text-muted">
        <OrderBadges order={order} />
        {refundedAmount > 0 && `${t('refunded')} ${format.pounds(refundedAmount)}`}
      </div>
    </li>
  );
}
