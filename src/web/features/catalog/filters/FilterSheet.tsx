import { useState } from 'react';
import { formatPounds, isProductPrice, parsePounds } from '../../../../contract/rules/money.ts';
import { useControlTexts } from '../../../i18n/controls.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useApi } from '../../../platform/queries.ts';
import { useShopTexts } from '../../../shared/shop/texts.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog, SheetFoot } from '../../../ui/Dialog.tsx';
import { Checkbox } from '../../../ui/forms/Choice.tsx';
import { NumberField } from '../../../ui/forms/Field.tsx';
import { LoadFailure, Skeleton } from '../../../ui/States.tsx';
import { type Filters, noFilters, useShopQuery } from '../shop-query.ts';
import { FacetChoices } from './FacetChoices.tsx';
import { OptionFacets } from './OptionFacets.tsx';
import { useFilterTexts } from './texts.ts';

const priceNames = ['minPrice', 'maxPrice'] as const;

export function FilterSheet({ categoryId, onClose }: { categoryId: string | undefined; onClose: () => void }) {
  const t = useFilterTexts();
  const shop = useShopTexts();
  const common = useControlTexts();
  const format = useFormat();
  const { query, change, filterCount } = useShopQuery();
  const facets = useApi('GET /api/products/facets', { query: { q: query.q, categoryId } });
  const { brands = [], options = [], prices } = facets.data ?? {};
  const [errors, setErrors] = useState<{ minPrice?: string; maxPrice?: string }>({});

  function apply(filters: Filters): void {
    change(filters);
    onClose();
  }

  function submit(form: FormData): void {
    const typed = (name: string) => (form.get(name) as string | null)?.trim() ?? '';
    const [min = 0, max = 0] = priceNames.map((name) => (typed(name) ? (parsePounds(typed(name)) ?? -1) : 0));
    const check = (pounds: number) => (pounds === 0 || isProductPrice(pounds) ? undefined : common('price'));
    const found = {
      minPrice: check(min),
      maxPrice: check(max) ?? (max > 0 && max < min ? t('priceOrder') : undefined),
    };

    if (found.minPrice || found.maxPrice) setErrors(found);
    else
      apply({
        inStock: typed('inStock'),
        onSale: typed('onSale'),
        brand: form.getAll('brand') as string[],
        option: form.getAll('option') as string[],
        minPrice: String(min || ''),
        maxPrice: String(max || ''),
      });
  }

  return (
    <Dialog title={shop('filters')} onClose={onClose}>
      <form
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          submit(new FormData(event.currentTarget));
        }}
      >
        <div className="-my-2">
          <Checkbox name="inStock" value="1" defaultChecked={query.inStock}>
            {t('inStockOnly')}
          </Checkbox>
          <Checkbox name="onSale" value="1" defaultChecked={query.onSale}>
            {t('onSaleOnly')}
          </Checkbox>
        </div>
        <div className="grid grid-cols-2 gap-x-3 gap-y-1.5">
          {priceNames.map((name) => (
            <NumberField key={name} name={name} label={t(name)} defaultValue={query[name]} error={errors[name]} />
          ))}
          <p className="col-span-full min-h-5 text-xs text-muted">
            {prices &&
              prices.lowest < prices.highest &&
              t('priceRange', { lowest: formatPounds(prices.lowest), highest: format.pounds(prices.highest) })}
          </p>
        </div>
        <FacetChoices name="brand" label={t('brand')} offered={brands} chosen={query.brand ?? []} />
        <OptionFacets facets={options} chosen={query.option ?? []} />
        {facets.isPending && <Skeleton count={1} />}
        {facets.error && <LoadFailure error={facets.error} onRetry={facets.refetch} />}
        <SheetFoot>
          <Button type="submit">{t('showResults')}</Button>
          {filterCount > 0 && (
            <Button variant="quiet" onClick={() => apply(noFilters)}>
              {t('clearFilters')}
            </Button>
          )}
        </SheetFoot>
      </form>
    </Dialog>
  );
}
