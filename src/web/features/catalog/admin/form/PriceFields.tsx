import { useFormat } from '../../../../i18n/format.ts';
import { useRules } from '../../../../platform/forms.ts';
import { NumberField } from '../../../../ui/forms/Field.tsx';
import { Group, pairs } from './Group.tsx';
import type { FieldsProps } from './product-values.ts';
import { useProductFormTexts } from './texts.ts';
import { salePriceIn } from './typed-prices.ts';

export function PriceFields({ editor: { field, values } }: FieldsProps) {
  const t = useProductFormTexts();
  const format = useFormat();
  const rules = useRules();
  const salePrice = salePriceIn(values);
  return (
    <Group title={t('prices')}>
      <div className={pairs}>
        <NumberField label={t('costPrice')} {...field('costPrice', rules.required)} />
        <NumberField
          label={t('discount')}
          isOptional
          hint={salePrice ? t('pays', { price: format.pounds(salePrice) }) : undefined}
          {...field('discount')}
        />
      </div>
    </Group>
  );
}
