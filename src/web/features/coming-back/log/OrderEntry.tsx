import { ReceiptText, ShoppingBag } from 'lucide-react';
import { Link } from 'react-router';
import type { LogEntry } from '../../../../contract/api/coming-back/homes.ts';
import type { HomeAddress } from '../../../../contract/api/coming-back/work.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import { ButtonLink } from '../../../ui/Button.tsx';
import { useLogTexts } from './texts.ts';
import { UsedProducts } from './UsedProducts.tsx';

/** Goods that were delivered to the home for no completed job. */
export function OrderEntry({ orderId, day, products, address }: LogEntry & { orderId: number; address: HomeAddress }) {
  const t = useLogTexts();
  const format = useFormat();
  return (
    <>
      <div className="relative flex gap-3">
        <ShoppingBag strokeWidth={1.5} className="size-14 rounded-control bg-amber-100 p-3.5 text-amber-800" />
        <div className="min-w-0 flex-1">
          <h2 className="text-base leading-snug">
            <Link to={paths.orders(orderId)} className="covers-card hover:underline">
              {t('fromShop', { id: orderId })}
            </Link>
          </h2>
          <p className="text-sm text-muted">{format.fullDate(day)}</p>
        </div>
      </div>
      <UsedProducts products={products} address={address} />
      <ButtonLink variant="quiet" icon={ReceiptText} to={paths.invoice(orderId)} className="-mt-2 text-sm">
        {t('invoice')}
      </ButtonLink>
    </>
  );
}
