import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { ShopProduct } from '../../../contract/api/catalog/catalog.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { photoSizes } from '../../shared/shop/photo-sources.ts';
import { ProductPhoto } from '../../shared/shop/ProductPhoto.tsx';
import { useShopTexts } from '../../shared/shop/texts.ts';
import { StarIcon } from '../../ui/Stars.tsx';
import { Availability, DiscountBadge, Price } from './Price.tsx';
import { PriceHint } from './prices/PriceHint.tsx';
import { bestDiscount, familyToChooseFrom } from './variants/choices.ts';
import { ChooseLink, RangeSummary, StartingPrice } from './variants/FamilyParts.tsx';

export const productGrid = 'grid grid-cols-2 gap-3 md:grid-cols-3 md:gap-4 lg:grid-cols-5';
/** Five products. Narrower screens hide those that would leave a row part empty. */
export const productShelf = `${productGrid} max-lg:*:nth-5:hidden md:max-lg:*:nth-4:hidden`;
export const cardShape = 'h-76 rounded-card md:h-92';

export interface CardLook {
  /**
   * For a product with variants. `family` shows the family's name and lowest price, and `match` this variant's own; both
   * lead to a choice. `product` shows it as if it had none.
   */
  shows?: 'family' | 'match' | 'product';
  isEager?: boolean;
}

interface Props extends CardLook {
  product: ShopProduct;
  corner: ReactNode;
  /** Shown only when there is nothing to choose first. */
  action: ReactNode;
}

export function ProductCard({ product, corner, action, shows = 'family', isEager }: Props) {
  const t = useShopTexts();
  const { id, coverImage, unitName, minQuantity, variants } = product;
  const family = shows === 'product' ? null : familyToChooseFrom(product);
  const whole = shows === 'family' ? family : null;
  const { rating } = family ?? product;
  const hasOneUnit = !whole || variants.every((variant) => variant.unitName === unitName);
  return (
    <li className="relative flex flex-col gap-2 card p-2 transition drawn-when-near hover:shadow-floating">
      <div className="relative">
        <ProductPhoto url={coverImage[0]} sizes={photoSizes.card} isEager={isEager} className="w-full" />
        <DiscountBadge product={whole ? bestDiscount(variants) : product} className="absolute start-1.5 top-1.5" />
        {rating !== null && (
          <span className="absolute start-1.5 bottom-1.5 flex items-center gap-1 rounded-full bg-white px-2 text-xs font-bold">
            <StarIcon size={14} />
            {rating.toFixed(1)}
          </span>
        )}
      </div>
      <div className="flex flex-1 flex-col px-1">
        <h3 className="mb-auto line-clamp-2 text-sm md:text-base">
          <Link to={paths.product(id)} className="covers-card">
            <bdi>{(whole ?? product).name}</bdi>
          </Link>
        </h3>
        {family && <RangeSummary family={family} />}
        {whole ? <StartingPrice variants={variants} /> : <Price product={product} />}
        {!whole && <PriceHint product={product} />}
        <p className="flex flex-wrap justify-between gap-x-1 text-xs text-muted">
          {hasOneUnit && t('per', { unit: unitName })}
          {!whole && product.orderType === 'wholesale' && product.availableQuantity >= minQuantity ? (
            <span className="font-bold text-petrol-700">{t('wholesaleFrom', { least: minQuantity })}</span>
          ) : whole && variants.some(({ isAvailable }) => isAvailable) ? (
            <span className="font-bold text-success">{t('inStock')}</span>
          ) : (
            <Availability product={product} />
          )}
        </p>
      </div>
      <div className="absolute end-2 top-2">{corner}</div>
      {family ? <ChooseLink product={product} /> : action}
    </li>
  );
}
