import { SlidersHorizontal } from 'lucide-react';
import { useState } from 'react';
import { isProductPrice, parsePounds } from '../../../contract/rules/money.ts';
import { useControlTexts } from '../../i18n/controls.ts';
import { useShopTexts } from '../../shared/shop/texts.ts';
import { Count } from '../../ui/Badge.tsx';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Checkbox } from '../../ui/forms/Choice.tsx';
import { NumberField } from '../../ui/forms/Field.tsx';
import { type Filters, noFilters, useShopQuery } from './shop-query.ts';

export function FilterButton() {
  const t = useShopTexts();
  const [isOpen, setOpen] = useState(false);
  return (
    <div className="relative">
      <IconButton
        icon={SlidersHorizontal}
        label={t('filters')}
        onClick={() => setOpen(true)}
        className="size-13! bg-petrol-100 text-petrol-700 hover:bg-petrol-200"
      />
      <Count value={useShopQuery().filterCount} className="absolute -end-1 -top-1" />
      {isOpen && <FilterSheet onClose={() => setOpen(false)} />}
    </div>
  );
}

function FilterSheet({ onClose }: { onClose: () => void }) {
  const t = useShopTexts();
  const common = useControlTexts();
  const { query, change, filterCount } = useShopQuery();
  const [errors, setErrors] = useState<Filters>({});

  function apply(filters: Filters): void {
    change(filters);
    onClose();
  }

  function submit(form: FormData): void {
    const typed = (name: string) => (form.get(name) as string | null)?.trim() ?? '';
    const [min, max] = ['minPrice', 'maxPrice'].map((name) => (typed(name) ? (parsePounds(typed(name)) ?? -1) : 0)) as [
      number,
      number,
    ];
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
        minPrice: String(min || ''),
        maxPrice: String(max || ''),
      });
  }

  return (
    <Dialog title={t('filters')} onClose={onClose}>
      <form
        className="flex flex-col gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          submit(new FormData(event.currentTarget));
        }}
      >
        <div>
          <Checkbox name="inStock" value="1" defaultChecked={query.inStock}>
            {t('inStockOnly')}
          </Checkbox>
          <Checkbox name="onSale" value="1" defaultChecked={query.onSale}>
            {t('onSaleOnly')}
          </Checkbox>
        </div>
        <div className="grid grid-cols-2 gap-3">
          {(['minPrice', 'maxPrice'] as const).map((name) => (
            <NumberField key={name} name={name} label={t(name)} defaultValue={query[name]} error={errors[name]} />
          ))}
        </div>
        <Button type="submit">{t('showResults')}</Button>
        {filterCount > 0 && (
          <Button variant="quiet" onClick={() => apply(noFilters)}>
            {t('clearFilters')}
          </Button>
        )}
      </form>
    </Dialog>
  );
}
