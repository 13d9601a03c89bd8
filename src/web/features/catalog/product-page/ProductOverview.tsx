import clsx from 'clsx';
import { RotateCcw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import type { ShopProduct } from '../../../../contract/api/catalog/catalog.ts';
import type { Option } from '../../../../contract/api/catalog/variants.ts';
import { returnDays } from '../../../../contract/rules/lifecycles/order.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { useShopTexts } from '../../../shared/shop/texts.ts';
import { inPlace } from '../../../ui/in-place.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { Stars } from '../../../ui/Stars.tsx';
import { UserText } from '../../../ui/Text.tsx';
import { Availability, Price } from '../Price.tsx';
import { SaleEnds } from '../prices/SaleEnds.tsx';
import { familyToChooseFrom, hasSwatches } from '../variants/choices.ts';
import { OptionChoice } from '../variants/OptionChoice.tsx';
import { Gallery } from './Gallery.tsx';
import { ProductFacts } from './ProductFacts.tsx';

interface Props {
  product: ShopProduct;
  /** The variant in the page's address. Until it has loaded, `product` is still the one chosen before. */
  chosenId: number;
  corner: ReactNode;
  /** What buys the product, or helps to. It goes under the choices. */
  children: ReactNode;
}

/** Fades what still shows the variant chosen before, but only if the new one is slow to come. */
const whileSwitching = 'opacity-40 transition-opacity delay-300';

export function ProductOverview({ product, chosenId, corner, children }: Props) {
  const t = useShopTexts();
  const navigate = useNavigate();
  const { description, isReturnable, variants } = product;
  const family = familyToChooseFrom(product);
  const chosen = variants.find(({ id }) => id === chosenId);
  const isSwitching = chosenId !== product.id;
  // On a phone, a family's photo starts small, so that the choices are on the first screen.
  const [isEnlarged, setEnlarged] = useState(false);
  const isCompact = family !== null && !isEnlarged;

  const choose = (id: number) => void navigate(paths.product(id), inPlace);
  const toChoice = (option: Option) =>
    chosen && <OptionChoice key={option.name} option={option} variants={variants} chosen={chosen} onChoose={choose} />;
  const options = family?.options ?? [];

  return (
    <div className="grid grid-cols-[7rem_minmax(0,1fr)] items-start gap-3 md:grid-cols-[2fr_3fr] md:grid-rows-[auto_auto_1fr] md:gap-x-8">
      <Heading product={product} corner={corner} />
      <Gallery
        product={product}
        onEnlarge={isCompact ? () => setEnlarged(true) : undefined}
        className={clsx(
          'md:sticky md:top-4 md:col-start-1 md:row-span-3 md:row-start-1',
          !isCompact && 'max-md:-order-1 max-md:col-span-2',
        )}
      />
      <div className={clsx('flex min-w-0 flex-col gap-2', !isCompact && 'max-md:col-span-2')}>
        <div className={clsx(isSwitching && whileSwitching)}>
          <div className="flex items-baseline justify-between gap-x-2 md:justify-start md:gap-x-6">
            <Price product={product} className="text-2xl text-petrol-700 md:text-3xl" />
            <Availability product={product} isBadge />
          </div>
          <p className="text-xs text-muted">{t('perWithVat', { unit: product.unitName })}</p>
          <SaleEnds product={product} />
        </div>
        {options.filter(hasSwatches).map(toChoice)}
      </div>
      <div className="flex min-w-0 flex-col gap-3 max-md:col-span-2">
        {options.filter((option) => !hasSwatches(option)).map(toChoice)}
        <div inert={isSwitching} className={clsx('flex flex-col gap-3', isSwitching && whileSwitching)}>
          {children}
          {description && (
            <p>
              <UserText>{description}</UserText>
            </p>
          )}
          <Notice tone={isReturnable ? 'info' : 'waiting'} icon={RotateCcw}>
            {t(isReturnable ? 'returnable' : 'onlyIfFaulty', returnDays)}
          </Notice>
          <ProductFacts product={product} />
        </div>
      </div>
    </div>
  );
}

/** A family's name and rating are the same for all its variants, so nothing moves when one is chosen. */
function Heading({ product, corner }: Pick<Props, 'product' | 'corner'>) {
  const { name, rating, ratingCount } = familyToChooseFrom(product) ?? product;
  return (
    <div className="flex items-start justify-between gap-2 max-md:col-span-2">
      <div className="min-w-0">
        <h2 className="text-xl md:text-3xl">
          <bdi>{name}</bdi>
        </h2>
        <p className="flex flex-wrap items-center gap-x-2 text-sm">
          {product.brand && <bdi className="font-bold wrap-anywhere text-muted">{product.brand}</bdi>}
          {rating !== null && (
            <>
              <Stars rating={rating} />
              <span className="font-bold">{rating.toFixed(1)}</span>
              <span className="text-muted">({ratingCount})</span>
            </>
          )}
        </p>
      </div>
      {corner}
    </div>
  );
}
