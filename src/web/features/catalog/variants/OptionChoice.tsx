import clsx from 'clsx';
import { Check, Slash } from 'lucide-react';
import type { Option, Variant } from '../../../../contract/api/catalog/variants.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useShopTexts } from '../../../shared/shop/texts.ts';
import { Choice } from '../../../ui/forms/Choice.tsx';
import { hasSwatches, variantWith } from './choices.ts';
import { Swatch } from './Swatch.tsx';
import { useVariantTexts } from './texts.ts';

interface Props {
  option: Option;
  variants: Variant[];
  chosen: Variant;
  onChoose: (id: number) => void;
}

/** One option's values, as swatches or as cards with prices. Each leads to a variant, so none is disabled. */
export function OptionChoice({ option, variants, chosen, onChoose }: Props) {
  const t = useVariantTexts();
  const shop = useShopTexts();
  const format = useFormat();
  const isColour = hasSwatches(option);
  const title = (
    <>
      <span className="text-muted">{option.name}:</span> <bdi className="font-bold">{chosen.options[option.name]}</bdi>
    </>
  );
  if (option.values.length === 1) return <p className="text-sm">{title}</p>;

  const choices = option.values.map(({ name, swatch }) => {
    const target = variantWith(variants, chosen, option.name, name);
    if (!target) return null;
    const { variant, alsoChanged } = target;
    const note =
      alsoChanged.length > 0
        ? t('onlyWith', { values: format.list(alsoChanged) })
        : !variant.isAvailable && shop('soldOut');
    const input = { name: option.name, checked: variant.id === chosen.id, onChange: () => onChoose(variant.id) };

    if (!isColour) {
      return (
        <Choice key={name} {...input} className={clsx('min-h-15 content-center', note && 'border-dashed')}>
          {swatch && <Swatch colour={swatch} className="size-4" />}
          <bdi className="min-w-0 wrap-anywhere">{name}</bdi>
          <span className="w-full text-xs font-medium text-muted">{note || format.pounds(variant.price)}</span>
        </Choice>
      );
    }
    const label = note ? `${name} (${note})` : name;
    const Mark = input.checked ? Check : !variant.isAvailable && Slash;
    return (
      <label
        key={name}
        title={label}
        className="relative grid size-12 place-items-center rounded-full has-checked:inset-ring-2 has-checked:inset-ring-petrol-700 has-focus-visible:focus-ring"
      >
        <Swatch colour={swatch} className={clsx('size-9.5', note && 'border-dashed')}>
          {Mark && <Mark size={20} className="rounded-full bg-white/85 p-0.5" />}
        </Swatch>
        <input
          type="radio"
          aria-label={label}
          className="absolute inset-0 size-full cursor-pointer opacity-0"
          {...input}
        />
      </label>
    );
  });

  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 text-sm">{title}</legend>
      <div className={isColour ? 'flex flex-wrap md:gap-2' : 'grid max-w-lg grid-cols-3 gap-2'}>{choices}</div>
    </fieldset>
  );
}
