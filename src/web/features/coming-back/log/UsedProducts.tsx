import { Search, ShoppingCart } from 'lucide-react';
import type { ReactNode } from 'react';
import type { UsedProduct } from '../../../../contract/api/coming-back/homes.ts';
import type { HomeAddress } from '../../../../contract/api/coming-back/work.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import { ProductPhoto } from '../../../shared/shop/ProductPhoto.tsx';
import { LineNote } from '../../../shared/shop/quantity/LineNote.tsx';
import { Quantity } from '../../../shared/shop/quantity/Quantity.tsx';
import { Badge } from '../../../ui/Badge.tsx';
import { Button, ButtonLink, IconButton } from '../../../ui/Button.tsx';
import { useReorder } from './reorder.ts';
import { useLogTexts } from './texts.ts';

/** An entry's products as they were ordered, with what has changed in the shop since. */
export function UsedProducts({ products, address }: { products: UsedProduct[]; address: HomeAddress }) {
  const t = useLogTexts();
  const reorder = useReorder(address);
  const inStock = products.filter(({ availability }) => availability === 'inStock');
  return (
    <div className="flex flex-col gap-3 rounded-card bg-sand-50 p-2.5">
      <ul aria-label={t('products')} className="flex flex-col gap-3">
        {products.map((product) => (
          <Line key={`${product.orderId} ${product.productId}`} product={product}>
            {inStock.length > 1 && inStock.includes(product) && (
              <IconButton
                icon={ShoppingCart}
                label={t('reorderOne', { name: product.name })}
                onClick={() => !reorder.isPending && reorder.mutate([product])}
                className="-ms-2 -me-1.5 text-petrol-700"
              />
            )}
          </Line>
        ))}
      </ul>
      {inStock.length > 0 ? (
        <Button
          variant="tint"
          icon={ShoppingCart}
          isBusy={reorder.isPending}
          onClick={() => reorder.mutate(inStock)}
          className="text-sm"
        >
          {t(inStock.length < products.length ? 'reorderRest' : 'reorder')}
        </Button>
      ) : (
        <ButtonLink variant="tint" icon={Search} to={paths.shop()} className="text-sm">
          {t('findOthers')}
        </ButtonLink>
      )}
    </div>
  );
}

function Line({ product, children }: { product: UsedProduct; children: ReactNode }) {
  const t = useLogTexts();
  const format = useFormat();
  const { name, variant, sku, note, quantity, price, priceNow, nameNow, availability } = product;
  return (
    <li className="flex items-start gap-2.5">
      <ProductPhoto url={product.image} sizes="48px" className="size-12" />
      <div className="flex min-w-0 flex-1 flex-col items-start gap-1 text-sm leading-snug">
        <bdi className="font-bold wrap-anywhere">{format.list([name, ...variant])}</bdi>
        <p className="flex flex-wrap gap-x-3 text-muted">
          <Quantity value={quantity} of={product} />
          <span className="wrap-anywhere">
            {t('code')} <bdi dir="ltr">{sku}</bdi>
          </span>
        </p>
        <LineNote note={note} />
        {nameNow && (
          <p className="text-muted">
            {t('nameNow')} <bdi>{nameNow}</bdi>
          </p>
        )}
        {availability !== 'inStock' && <Badge tone="danger">{t(availability)}</Badge>}
        {priceNow !== null && priceNow !== price && (
          <Badge tone={priceNow > price ? 'waiting' : 'success'}>
            {t('priceChanged', { now: format.pounds(priceNow), before: format.pounds(price) })}
          </Badge>
        )}
      </div>
      {children}
    </li>
  );
}
