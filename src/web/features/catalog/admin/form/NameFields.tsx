import { useId } from 'react';
import type { Category } from '../../../../../contract/api/catalog/catalog.ts';
import { useCommonTexts } from '../../../../i18n/common.ts';
import { useRules } from '../../../../platform/forms.ts';
import { useApi } from '../../../../platform/queries.ts';
import { useShopTexts } from '../../../../shared/shop/texts.ts';
import { SelectField, TextField } from '../../../../ui/forms/Field.tsx';
import { useCatalogAdminTexts } from '../texts.ts';
import { Group, pairs } from './Group.tsx';
import type { FieldsProps } from './product-values.ts';
import { useProductFormTexts } from './texts.ts';

export function NameFields({ editor, categories, isNew }: FieldsProps & { categories: Category[]; isNew: boolean }) {
  const t = useProductFormTexts();
  const admin = useCatalogAdminTexts();
  const shop = useShopTexts();
  const common = useCommonTexts();
  const rules = useRules();
  const brands = useApi('GET /api/admin/brands', {}).data;
  const brandsId = useId();
  const { field } = editor;

  return (
    <Group title={admin('details')}>
      <TextField label={admin('nameAr')} {...field('nameAr', rules.required)} />
      <TextField label={admin('nameEn')} isOptional {...field('nameEn')} />
      <div className={pairs}>
        <SelectField label={admin('category')} {...field('categoryId', rules.required)}>
          <option value="">{common('choose')}</option>
          {categories.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
        <TextField label={t('brand')} isOptional list={brandsId} autoComplete="off" {...field('brand')} />
        <TextField
          label={shop('sku')}
          isOptional={isNew}
          autoComplete="off"
          {...field('sku', isNew ? undefined : rules.required)}
        />
        <TextField
          label={t('barcode')}
          isOptional
          dir="ltr"
          autoComplete="off"
          // A scanner ends with Enter, which must not send a half-filled form.
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
          {...field('barcode')}
        />
      </div>
      <datalist id={brandsId}>
        {brands?.map((brand) => (
          <option key={brand}>{brand}</option>
        ))}
      </datalist>
    </Group>
  );
}
