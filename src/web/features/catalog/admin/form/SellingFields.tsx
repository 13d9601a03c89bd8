import { Ruler } from 'lucide-react';
import type { StockedProduct } from '../../../../../contract/api/catalog/admin.ts';
import { parseNumber } from '../../../../../contract/rules/input.ts';
import { addQuantities, roundUpToStep } from '../../../../../contract/rules/shop/quantity.ts';
import { useFormat } from '../../../../i18n/format.ts';
import { useRules } from '../../../../platform/forms.ts';
import { useShopTexts } from '../../../../shared/shop/texts.ts';
import { Disclosure } from '../../../../ui/Disclosure.tsx';
import { NumberField, SelectField } from '../../../../ui/forms/Field.tsx';
import { Notice } from '../../../../ui/Notice.tsx';
import { useCatalogAdminTexts } from '../texts.ts';
import { useUnitTexts } from '../units/texts.ts';
import { useUnitChoices } from '../units/unit-choices.ts';
import { pairs } from './Group.tsx';
import type { FieldsProps } from './product-values.ts';
import { useProductFormTexts } from './texts.ts';

export function SellingFields({ editor: { field, values }, product }: FieldsProps & { product?: StockedProduct }) {
  const t = useProductFormTexts();
  const texts = useUnitTexts();
  const admin = useCatalogAdminTexts();
  const shop = useShopTexts();
  const format = useFormat();
  const rules = useRules();
  const choices = useUnitChoices();
  const unit = choices.get(values.unit) ?? '';
  const step = Math.max(parseNumber(values.quantityStep) || 1, 0.001);
  const least = Math.max(roundUpToStep(parseNumber(values.minQuantity) ?? 0, step), step);
  const examples = [least, addQuantities(least, step), addQuantities(least, step, step)].join(' / ');
  const summary = [
    unit,
    step !== 1 && texts('inSteps', { step }),
    values.weightKg && t('weighs', { weight: values.weightKg }),
  ];

  return (
    <Disclosure
      icon={Ruler}
      title={t('selling')}
      summary={format.list(summary.flatMap((part) => part || []))}
      startsOpen={!product}
    >
      <div className={pairs}>
        {/* Controlled, since the added units may arrive after the value. */}
        <SelectField label={shop('unit')} {...field('unit')} value={values.unit}>
          {[...choices].map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </SelectField>
        <NumberField label={texts('quantityStep')} hint={texts('stepHint')} {...field('quantityStep')} />
        <NumberField label={admin('minQuantity')} hint={texts('minimumHint')} {...field('minQuantity')} />
        <NumberField label={t('weightKg')} hint={t('weightHint')} {...field('weightKg')} />
        {!product && (
          <NumberField label={admin('onShelf')} hint={unit} {...field('availableQuantity', rules.required)} />
        )}
      </div>
      {step !== 1 && <p className="text-sm text-muted">{texts('sells', { examples, unit })}</p>}
      {product && step !== product.quantityStep && <Notice tone="waiting">{texts('stepChanges')}</Notice>}
    </Disclosure>
  );
}
