import { keepPreviousData } from '@tanstack/react-query';
import clsx from 'clsx';
import { ArrowDownUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ShopProduct } from '../../../contract/api/catalog/catalog.ts';
import { paths, withQuery } from '../../../contract/rules/paths.ts';
import { productSorts } from '../../../contract/rules/shop/product-rules.ts';
import { useApi } from '../../platform/queries.ts';
import { CalculatorsLink } from '../../shared/calculators/CalculatorsLink.tsx';
import { useShopTexts } from '../../shared/shop/texts.ts';
import emptySearch from '../../ui/art/empty-search.svg';
import { ButtonLink } from '../../ui/Button.tsx';
import { SearchField } from '../../ui/forms/SearchField.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Pager } from '../../ui/Pager.tsx';
import { Empty, Loaded, Skeleton } from '../../ui/States.tsx';
import { productsCall } from './calls.ts';
import { CategoryLinks } from './CategoryLinks.tsx';
import { FilterButton } from './filters/FilterButton.tsx';
import { type CardLook, cardShape, productGrid } from './ProductCard.tsx';
import { useShopQuery } from './shop-query.ts';

const ABOVE_THE_FOLD = 5;

interface Props {
  categoryId: string | undefined;
  /** Gives an `<li>`. */
  card: (product: ShopProduct, look: CardLook) => ReactNode;
}

export function ProductBrowser({ categoryId, card }: Props) {
  const t = useShopTexts();
  const { query, change, filterCount } = useShopQuery();
  const products = useApi(...productsCall(categoryId, query), { placeholderData: keepPreviousData });

  // A family's lowest price may be outside what was asked for, so the variant that matched is shown instead.
  const shows = query.q || filterCount > Number(query.inStock ?? false) ? 'match' : 'family';
  const canWiden = query.q !== '' && (categoryId !== undefined || filterCount > 0);
  const widen = (
    <ButtonLink to={canWiden ? withQuery(paths.shop(), { q: query.q }) : paths.shop()}>
      {t(canWiden ? 'searchAll' : 'showAll')}
    </ButtonLink>
  );
  const empty =
    query.q || query.page || filterCount > 0 ? (
      <Empty picture={emptySearch} title={t('nothingFound')} action={widen}>
        {query.q && t('nothingFoundHow')}
      </Empty>
    ) : (
      <Empty title={t('nothingYet')} action={categoryId && widen} />
    );

  return (
    <>
      <div className="grid grid-cols-[minmax(0,1fr)_auto] gap-2">
        <SearchField label={t('search')} value={query.q} onSearch={(q) => change({ q })} />
        <FilterButton categoryId={categoryId} />
      </div>
      <div className="-mt-2 flex flex-col">
        <CategoryLinks />
        <div className="flex items-center justify-between">
          <h2 aria-live="polite" className="text-sm font-medium text-muted">
            {products.isPlaceholderData
              ? t('searching')
              : products.data
                ? t('products', { count: products.data.total })
                : t('goods')}
          </h2>
          <CalculatorsLink />
          <SortPicker />
        </div>
        <Loaded
          query={products}
          failed={t('productsFailed')}
          skeleton={<Skeleton count={6} shape={cardShape} className={productGrid} />}
        >
          {(page) =>
            page.items.length === 0 ? (
              empty
            ) : (
              <div className="flex flex-col gap-4">
                {page.isPartial && <Notice tone="info">{t('partial')}</Notice>}
                <ul
                  aria-busy={products.isPlaceholderData}
                  className={clsx(productGrid, products.isPlaceholderData && 'opacity-30')}
                >
                  {page.items.map((product, index) => card(product, { shows, isEager: index < ABOVE_THE_FOLD }))}
                </ul>
                <Pager {...page} />
              </div>
            )
          }
        </Loaded>
      </div>
    </>
  );
}

function SortPicker() {
  const t = useShopTexts();
  const { query, change } = useShopQuery();
  const current = query.sort ?? (query.q ? '' : 'popular');
  return (
    <label className="relative flex min-h-12 items-center gap-1.5 rounded-control text-sm font-bold text-petrol-700 has-focus-visible:focus-ring">
      <ArrowDownUp size={18} />
      <span aria-hidden>{t(current || 'bestMatch')}</span>
      <select
        aria-label={t('sort')}
        value={current}
        onChange={({ target }) => change({ sort: target.value })}
        className="absolute inset-0 size-full cursor-pointer opacity-0"
      >
        {query.q && <option value="">{t('bestMatch')}</option>}
        {productSorts.map((sort) => (
          <option key={sort} value={sort}>
            {t(sort)}
          </option>
        ))}
      </select>
    </label>
  );
}
