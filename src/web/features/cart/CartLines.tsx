import { Link } from 'react-router';
import type { CartLine } from '../../../contract/api/cart/cart.ts';
import { fill } from '../../../contract/rules/lang.ts';
import { formatPounds } from '../../../contract/rules/money.ts';
import { paths } from '../../../contract/rules/paths.ts';
import {
  cartTexts,
  cartValues,
  fitQuantity,
  obstacleToBuying,
  rangeOf,
} from '../../../contract/rules/shop/product-rules.ts';
import { nearestQuantities } from '../../../contract/rules/shop/quantity.ts';
import { useFormat } from '../../i18n/format.ts';
import { useLang } from '../../i18n/language.ts';
import { ProductPhoto } from '../../shared/shop/ProductPhoto.tsx';
import { LineNote } from '../../shared/shop/quantity/LineNote.tsx';
import { Quantity } from '../../shared/shop/quantity/Quantity.tsx';
import { useShopTexts } from '../../shared/shop/texts.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Money } from '../../ui/Text.tsx';
import { QuantityInCart } from './AddToCart.tsx';
import { useQuantities } from './api.ts';
import { CartNote } from './CartNote.tsx';
import { useSetQuantity } from './change-cart.ts';
import { saveGuestCart, useGuestCart } from './guest-cart.ts';
import { LowerPrice } from './LowerPrice.tsx';
import { useCartTexts } from './texts.ts';

export function CartLines({ lines }: { lines: CartLine[] }) {
  const quantities = useQuantities();
  return (
    <ul className="divide-y card px-3">
      {lines.map((line) => quantities.get(line.productId) !== 0 && <Line key={line.productId} line={line} />)}
    </ul>
  );
}

function Line({ line }: { line: CartLine }) {
  const t = useCartTexts();
  const shop = useShopTexts();
  const lang = useLang();
  const format = useFormat();
  const setQuantity = useSetQuantity();
  const { productId: id, productName: name, productImage, price, costPrice, quantity } = line;
  const product = { ...line, id, name, coverImage: productImage ? [productImage] : [] };
  const isInPacks = line.quantityStep > 1;
  const obstacle = obstacleToBuying(line, quantity);
  const possibles =
    obstacle === 'cart.offStep' ? nearestQuantities(quantity, rangeOf(line)) : [fitQuantity(line, quantity)];

  const remedy = possibles.map((possible) => (
    <Button key={possible} variant="outline" onClick={() => setQuantity(product, possible, quantity)}>
      {possible > 0 ? t('take', { quantity: possible }) : shop('remove')}
    </Button>
  ));

  return (
    <li className="flex flex-col gap-2 py-3">
      <div className="flex gap-2.5">
        <ProductPhoto url={productImage} sizes="80px" className="size-16 md:size-20" />
        <div className="flex min-w-0 flex-1 flex-col gap-1.5">
          <div className="flex items-start">
            <Link to={paths.product(id)} className="min-w-0 flex-1 leading-snug font-bold">
              <bdi>{name}</bdi>
            </Link>
            <CartNote product={product} isBare />
          </div>
          <LineNote note={line.note} />
          <div className="flex flex-wrap items-center">
            <div
              className={isInPacks ? 'mb-1 flex w-full flex-wrap items-baseline gap-x-2' : 'min-w-min flex-1 basis-0'}
            >
              <Money amount={line.lineTotal} />
              <p className="text-xs text-muted">
                {quantity === 1 && costPrice > price ? (
                  <>
                    {shop('was')} <s>{formatPounds(costPrice)}</s>
                  </>
                ) : (
                  shop('each', { price: formatPounds(price), unit: line.unitName })
                )}
              </p>
            </div>
            {isInPacks && (
              <p className="min-w-16 flex-1 text-xs font-bold">
                <Quantity value={quantity} of={line} />
              </p>
            )}
            <QuantityInCart product={product} className="ms-auto w-35" />
          </div>
          {!line.isReturnable && <p className="text-xs text-amber-800">{t('notReturnable')}</p>}
        </div>
      </div>
      {line.priceWhenAdded !== price && (
        <Notice tone="waiting">{t('priceChanged', { price: format.pounds(line.priceWhenAdded) })}</Notice>
      )}
      <LowerPrice line={line} onTake={(more) => setQuantity(product, more, quantity)} />
      {obstacle && (
        <div data-fault="">
          <Notice tone="danger" actions={remedy}>
            {fill(cartTexts[obstacle][lang], cartValues(product))}
          </Notice>
        </div>
      )}
    </li>
  );
}

/** Lines of a guest's cart whose products the shop no longer has. */
export function GoneLines({ lines }: { lines: CartLine[] }) {
  const t = useCartTexts();
  const shop = useShopTexts();
  const cart = useGuestCart();
  return cart
    .filter(({ id }) => lines.every(({ productId }) => productId !== id))
    .map(({ id, name }) => (
      <Notice
        key={id}
        tone="danger"
        actions={
          <Button variant="outline" onClick={() => saveGuestCart(cart.filter((item) => item.id !== id))}>
            {shop('remove')}
          </Button>
        }
      >
        {t('gone', { name })}
      </Notice>
    ));
}
