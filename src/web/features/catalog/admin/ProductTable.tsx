import { EyeOff, Plus, Store } from 'lucide-react';
import type { StockedProduct } from '../../../../contract/api/catalog/admin.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { formatQuantity } from '../../../../contract/rules/shop/quantity-texts.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useChosenParam, useSearchParam } from '../../../platform/search-params.ts';
import { Pictured } from '../../../shared/console/table/cells.tsx';
import { Filters, SelectFilter } from '../../../shared/console/table/Filters.tsx';
import { useRows } from '../../../shared/console/table/params.ts';
import { type Column, PagedTable } from '../../../shared/console/table/Table.tsx';
import { useTableTexts } from '../../../shared/console/table/texts.ts';
import { useConsoleTexts } from '../../../shared/console/texts.ts';
import { ProductPhoto } from '../../../shared/shop/ProductPhoto.tsx';
import { useShopTexts } from '../../../shared/shop/texts.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { ButtonLink } from '../../../ui/Button.tsx';
import { Filter } from '../../../ui/forms/Choice.tsx';
import { useCategories } from '../api.ts';
import { FamilyLink } from './families/FamilyLink.tsx';
import { useCatalogAdminTexts } from './texts.ts';

const shows = ['all', 'low', 'hidden'] as const;

export function ProductTable() {
  const t = useCatalogAdminTexts();
  const [show, setShow] = useChosenParam('show', shows);
  const [categoryId] = useSearchParam('categoryId');
  const options = shows.map((value) => ({ value, label: t(value) }));
  const categories = useCategories().data?.map(({ id, name }) => ({ value: id, label: name })) ?? [];
  return (
    <>
      <Filters
        search={t('search')}
        states={<Filter label={t('show')} options={options} value={show} onChange={setShow} />}
      >
        <SelectFilter name="categoryId" label={t('category')} options={categories} />
      </Filters>
      <PagedTable
        label={useConsoleTexts()('products')}
        query={useRows('GET /api/admin/products', { show, categoryId })}
        columns={useColumns()}
        keyOf={({ id }) => id}
        linkOf={({ id }) => paths.admin.products(id)}
      />
    </>
  );
}

function useColumns(): Column<StockedProduct>[] {
  const t = useCatalogAdminTexts();
  const table = useTableTexts();
  const shop = useShopTexts();
  const format = useFormat();
  const { data: categories } = useCategories();
  return [
    {
      label: table('name'),
      sort: 'name',
      cell: ({ name, coverImage, isListed }) => (
        <Pictured picture={<ProductPhoto url={coverImage[0]} sizes="32px" className="size-8 rounded-lg!" />}>
          <bdi>{name}</bdi>{' '}
          {!isListed && (
            <Badge tone="plain" icon={EyeOff}>
              {t('hidden')}
            </Badge>
          )}
        </Pictured>
      ),
    },
    { label: shop('sku'), sort: 'sku', cell: ({ sku }) => <bdi>{sku}</bdi> },
    {
      label: t('category'),
      onCard: 'hidden',
      cell: ({ categoryId }) => categories?.find(({ id }) => id === categoryId)?.name,
    },
    { label: table('price'), sort: 'price', isNumber: true, cell: ({ price }) => format.pounds(price) },
    {
      label: t('held'),
      isNumber: true,
      onCard: 'hidden',
      cell: ({ held, unitName }) => held > 0 && formatQuantity(held, { unitName }),
    },
    {
      label: t('available'),
      sort: 'available',
      isNumber: true,
      onCard: 'labelled',
      cell: ({ availableQuantity, unitName }) => formatQuantity(availableQuantity, { unitName }),
    },
  ];
}

export function ProductActions() {
  const shared = useConsoleTexts();
  return (
    <>
      <ButtonLink icon={Plus} to={paths.admin.products('new')}>
        {useCatalogAdminTexts()('newProduct')}
      </ButtonLink>
      <ButtonLink variant="tint" icon={Store} to={paths.admin.shop()} className="lg:hidden">
        {shared('shop')}
      </ButtonLink>
      <FamilyLink />
    </>
  );
}
