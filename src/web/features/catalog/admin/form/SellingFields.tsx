import { Ruler } from 'lucide-react';
import { unitNames } from '../../../../../contract/rules/shop/product-rules.ts';
import { useFormat } from '../../../../i18n/format.ts';
import { useShopTexts } from '../../../../shared/shop/texts.ts';
import { Disclosure } from '../../../../ui/Disclosure.tsx';
import { NumberField, SelectField } from '../../../../ui/forms/Field.tsx';
import { useCatalogAdminTexts } from '../texts.ts';
import { pairs } from './Group.tsx';
import type { FieldsProps } from './product-values.ts';
import { useProductFormTexts } from './texts.ts';

export function SellingFields({ editor: { field, values }, isNew }: FieldsProps & { isNew: boolean }) {
  const t = useProductFormTexts();
  const admin = useCatalogAdminTexts();
  const shop = useShopTexts();
  const format = useFormat();
  const summary = [shop(values.unit), values.weightKg && t('weighs', { weight: values.weightKg })].filter(Boolean);

  return (
    <Disclosure icon={Ruler} title={t('selling')} summary={format.list(summary)} startsOpen={isNew}>
      <div className={pairs}>
        <SelectField label={shop('unit')} {...field('unit')}>
          {unitNames.map((unit) => (
            <option key={unit} value={unit}>
              {shop(unit)}
            </option>
          ))}
        </SelectField>
        <NumberField label={admin('minQuantity')} hint={admin('minQuantityHint')} {...field('minQuantity')} />
        <NumberField label={t('weightKg')} hint={t('weightHint')} {...field('weightKg')} />
      </div>
    </Disclosure>
  );
}
