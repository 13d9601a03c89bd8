import { Layers, Plus, Trash2 } from 'lucide-react';
import { useController } from 'react-hook-form';
import { limits } from '../../../../../contract/rules/limits.ts';
import { useFormat } from '../../../../i18n/format.ts';
import { Button, IconButton } from '../../../../ui/Button.tsx';
import { Disclosure } from '../../../../ui/Disclosure.tsx';
import { FieldError, NumberField } from '../../../../ui/forms/Field.tsx';
import { type FieldsProps, isBlankTier, type TypedTier } from './product-values.ts';
import { useProductFormTexts } from './texts.ts';

const blankTier: TypedTier = { minQuantity: '', price: '' };

export function useTiersInWords(): (tiers: TypedTier[]) => string {
  const t = useProductFormTexts();
  const format = useFormat();
  return (tiers) => format.list(tiers.filter((tier) => !isBlankTier(tier)).map((tier) => t('tier', { ...tier })));
}

export function QuantityPriceFields({ editor: { form, errorOf } }: FieldsProps) {
  const t = useProductFormTexts();
  const inWords = useTiersInWords();
  const isWhole = (tier: TypedTier) =>
    isBlankTier(tier) || (tier.minQuantity.trim() !== '' && tier.price.trim() !== '');
  const { field, fieldState } = useController({
    control: form.control,
    name: 'quantityPrices',
    rules: { validate: (tiers: TypedTier[]) => tiers.every(isWhole) || t('halfTier') },
  });
  const rows = field.value.length > 0 ? field.value : [blankTier];
  const sent = rows.filter((row) => !isBlankTier(row));
  const error = fieldState.error?.message;

  function cell(row: TypedTier, index: number, name: keyof TypedTier) {
    return {
      value: row[name],
      isLabelHidden: index > 0,
      // The server numbers the rows without the blank ones.
      error: sent.includes(row) ? errorOf(`quantityPrices.${sent.indexOf(row)}.${name}`) : undefined,
      onChange: ({ target }: { target: HTMLInputElement }) =>
        field.onChange(rows.map((other, place) => (place === index ? { ...row, [name]: target.value } : other))),
    };
  }

  return (
    <Disclosure icon={Layers} title={t('quantityPrices')} summary={inWords(rows) || t('none')}>
      <div data-fault={error && ''} className="flex flex-col gap-2">
        {rows.map((row, index) => (
          <div key={index} className="grid grid-cols-[1fr_1fr_auto] items-start gap-2">
            <NumberField label={t('fromQuantity')} {...cell(row, index, 'minQuantity')} />
            <NumberField label={t('unitPrice')} {...cell(row, index, 'price')} />
            <IconButton
              icon={Trash2}
              label={t('removeTier')}
              onClick={() => field.onChange(rows.filter((_, place) => place !== index))}
              className={index === 0 ? 'mt-7.5 text-danger' : 'mt-0.5 text-danger'}
            />
          </div>
        ))}
        <FieldError>{error}</FieldError>
      </div>
      {rows.length < limits.quantityPrices && (
        <Button variant="tint" icon={Plus} onClick={() => field.onChange([...rows, blankTier])}>
          {t('addTier')}
        </Button>
      )}
      <p className="text-xs text-muted">{t('tiersHint')}</p>
    </Disclosure>
  );
}
