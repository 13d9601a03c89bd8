// What a card shows of a family.
import { Link } from 'react-router';
import type { ShopProduct } from '../../../../contract/api/catalog/catalog.ts';
import type { Family, Variant } from '../../../../contract/api/catalog/variants.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { buttonStyle } from '../../../ui/Button.tsx';
import { Money } from '../../../ui/Text.tsx';
import { hasSwatches, startingPrice } from './choices.ts';
import { Swatch } from './Swatch.tsx';
import { useVariantTexts } from './texts.ts';

const SWATCHES_SHOWN = 5;

export function StartingPrice({ variants }: { variants: Variant[] }) {
  const t = useVariantTexts();
  const { price, isLowest } = startingPrice(variants);
  return (
    <p>
      {isLowest && <span className="text-xs text-muted">{t('from')} </span>}
      <Money amount={price} />
    </p>
  );
}

/** The colours as swatches or, without those, how many values the first option has. */
export function RangeSummary({ family }: { family: Family }) {
  const t = useVariantTexts();
  const options = family.options.filter(({ values }) => values.length > 1);
  const option = options.find(hasSwatches) ?? options[0];
  if (!option) return null;

  const count = option.values.length;
  const summary = `${option.name}: ${t('choices', { count })}`;
  if (!hasSwatches(option)) return <p className="truncate text-xs leading-5 text-muted">{summary}</p>;
  return (
    <p role="img" aria-label={summary} className="flex h-5 items-center gap-1 text-xs text-muted">
      {option.values.slice(0, SWATCHES_SHOWN).map(({ name, swatch }) => (
        <Swatch key={name} colour={swatch} className="size-4" />
      ))}
      {count > SWATCHES_SHOWN && <bdi dir="ltr">+{count - SWATCHES_SHOWN}</bdi>}
    </p>
  );
}

/** In place of "add to cart", which would add a size and a colour that the buyer has not chosen. */
export function ChooseLink({ product }: { product: ShopProduct }) {
  const t = useVariantTexts();
  return (
    <Link
      to={paths.product(product.id)}
      aria-label={t('chooseNamed', { name: product.family?.name ?? product.name })}
      className={buttonStyle('tint', 'relative')}
    >
      {t('choose')}
    </Link>
  );
}
