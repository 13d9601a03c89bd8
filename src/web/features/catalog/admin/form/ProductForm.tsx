import { Check, Text } from 'lucide-react';
import { useNavigate } from 'react-router';
import type { StockedProduct } from '../../../../../contract/api/catalog/admin.ts';
import type { Category } from '../../../../../contract/api/catalog/catalog.ts';
import { paths } from '../../../../../contract/rules/paths.ts';
import type { SaleDate } from '../../../../../contract/rules/shop/prices/sale-dates.ts';
import { useCommonTexts } from '../../../../i18n/common.ts';
import { api } from '../../../../platform/api.ts';
import { type Change, useEditForm } from '../../../../platform/editing/edit-form.ts';
import { EditNotice } from '../../../../platform/editing/EditNotice.tsx';
import { sendOnce } from '../../../../platform/once.ts';
import { useShopTexts } from '../../../../shared/shop/texts.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Disclosure } from '../../../../ui/Disclosure.tsx';
import { Checkbox } from '../../../../ui/forms/Choice.tsx';
import { TextArea } from '../../../../ui/forms/Field.tsx';
import { Form } from '../../../../ui/forms/Form.tsx';
import { Failure } from '../../../../ui/Notice.tsx';
import { useCatalogAdminTexts } from '../texts.ts';
import { useUnitTexts } from '../units/texts.ts';
import { useUnitChoices } from '../units/unit-choices.ts';
import { MarginFields } from './MarginFields.tsx';
import { NameFields } from './NameFields.tsx';
import { PriceFields } from './PriceFields.tsx';
import { type FieldsProps, type ProductValues, toBody, valuesOf } from './product-values.ts';
import { QuantityPriceFields, useTiersInWords } from './QuantityPriceFields.tsx';
import { SaleDateFields } from './SaleDateFields.tsx';
import { SellingFields } from './SellingFields.tsx';
import { useProductFormTexts } from './texts.ts';

function save(change: Change<ProductValues>, { id, saleEndsAt }: StockedProduct) {
  const body = toBody(change);
  // A new discount that names no dates would drop those of a past sale, which the form still shows.
  if (body.discount && body.saleEndsAt === undefined) body.saleEndsAt = saleEndsAt;
  return api('PUT /api/admin/products/{id}', { params: { id }, body });
}

/** Edits the product, or adds a new one if none is given. */
export function ProductForm({ product, categories }: { product?: StockedProduct; categories: Category[] }) {
  const t = useCatalogAdminTexts();
  const texts = useProductFormTexts();
  const common = useCommonTexts();
  const navigate = useNavigate();

  const editor = useEditForm<StockedProduct, ProductValues>({
    draft: `product:${product?.id ?? 'new'}`,
    stored: product,
    valuesOf,
    dependsOn: { discount: ['saleEndsAt'], unit: ['unitId'] },
    save,
    adding: {
      initial: valuesOf(undefined),
      send: (typed) =>
        sendOnce('product:new', (idempotencyKey) =>
          api('POST /api/admin/products', { body: toBody(typed) }, { idempotencyKey }),
        ),
    },
    done: common('saved'),
    onDone({ id }) {
      if (!product) void navigate(paths.admin.products(id), { replace: true });
    },
  });
  const { form, field, values } = editor;

  return (
    <Form {...editor.props} className="gap-3!">
      <UnsavedNotice editor={editor} categories={categories} />
      <NameFields editor={editor} categories={categories} isNew={!product} />
      <SellingFields editor={editor} product={product} />
      <PriceFields editor={editor} />
      <SaleDateFields editor={editor} />
      <QuantityPriceFields editor={editor} />
      <MarginFields editor={editor} />
      <Disclosure
        icon={Text}
        title={texts('description')}
        summary={values.descriptionAr || values.descriptionEn || texts('none')}
      >
        <TextArea label={t('descriptionAr')} isOptional {...field('descriptionAr')} />
        <TextArea label={t('descriptionEn')} isOptional {...field('descriptionEn')} />
      </Disclosure>
      <div className="card px-4 py-1">
        <Checkbox {...form.register('isReturnable')}>{t('isReturnable')}</Checkbox>
        <Checkbox {...form.register('isListed')}>{t('isListed')}</Checkbox>
      </div>
      <Failure>{editor.failure}</Failure>
      <Button type="submit" variant="main" icon={Check} isBusy={editor.isPending}>
        {common('save')}
      </Button>
    </Form>
  );
}

function UnsavedNotice({ editor, categories }: FieldsProps & { categories: Category[] }) {
  const t = useCatalogAdminTexts();
  const texts = useProductFormTexts();
  const shop = useShopTexts();
  const unitTexts = useUnitTexts();
  const unitChoices = useUnitChoices();
  const tiersInWords = useTiersInWords();
  const dateInWords = ({ day, time }: SaleDate) => `${day} ${time}`.trim();
  return (
    <EditNotice
      unsaved={editor.unsaved}
      labels={{
        nameAr: t('nameAr'),
        nameEn: t('nameEn'),
        categoryId: [t('category'), (typed) => categories.find(({ id }) => String(id) === typed)?.name],
        brand: texts('brand'),
        sku: shop('sku'),
        barcode: texts('barcode'),
        costPrice: texts('costPrice'),
        discount: texts('discount'),
        saleStartsAt: [texts('saleStartsAt'), dateInWords],
        saleEndsAt: [texts('saleEndsAt'), dateInWords],
        quantityPrices: [texts('quantityPrices'), tiersInWords],
        purchaseCost: texts('purchaseCost'),
        unit: [shop('unit'), (unit) => unitChoices.get(unit)],
        quantityStep: unitTexts('quantityStep'),
        minQuantity: t('minQuantity'),
        weightKg: texts('weightKg'),
        descriptionAr: t('descriptionAr'),
        descriptionEn: t('descriptionEn'),
        isReturnable: t('isReturnable'),
        isListed: t('isListed'),
      }}
    />
  );
}
