import { Plus, Store } from 'lucide-react';
import { paths } from '../../../../contract/rules/paths.ts';
import { formatQuantity } from '../../../../contract/rules/shop/quantity-texts.ts';
import { useFormat } from '../../../i18n/format.ts';
import { usePaged } from '../../../platform/queries.ts';
import { useChosenParam, useSearchParam } from '../../../platform/search-params.ts';
import { QueueItem, QueueList } from '../../../shared/console/Queue.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';
import { ProductPhoto } from '../../../shared/shop/ProductPhoto.tsx';
import { useShopTexts } from '../../../shared/shop/texts.ts';
import { ButtonLink } from '../../../ui/Button.tsx';
import { Filter } from '../../../ui/forms/Choice.tsx';
import { SearchField } from '../../../ui/forms/SearchField.tsx';
import { FamilyLink } from './families/FamilyLink.tsx';
import { useCatalogAdminTexts } from './texts.ts';

const shows = ['all', 'low', 'hidden'] as const;

export function ProductQueue() {
  const t = useCatalogAdminTexts();
  const consoleTexts = useConsoleTexts();
  const shop = useShopTexts();
  const format = useFormat();
  const [show, setShow] = useChosenParam('show', shows);
  const [q, setQ] = useSearchParam('q');
  const products = usePaged('GET /api/admin/products', { query: { show, q } });

  return (
    <>
      <div className="grid auto-cols-fr grid-flow-col gap-2">
        <ButtonLink icon={Plus} to={paths.admin.products('new')} className="px-2!">
          {t('newProduct')}
        </ButtonLink>
        <ButtonLink variant="tint" icon={Store} to={paths.admin.shop()} className="px-2! lg:hidden">
          {consoleTexts('shop')}
        </ButtonLink>
      </div>
      <FamilyLink />
      <SearchField label={t('search')} value={q} onSearch={setQ} />
      <Filter
        label={t('show')}
        options={shows.map((value) => ({ value, label: t(value) }))}
        value={show}
        onChange={setShow}
      />
      <p className="min-h-5 text-xs text-muted">
        {products.data?.total ? shop('products', { count: products.data.total }) : null}
      </p>
      <QueueList query={products}>
        {({ id, name, sku, price, coverImage, availableQuantity, unitName, isListed }) => (
          <QueueItem
            key={id}
            to={paths.admin.products(id)}
            lead={<ProductPhoto url={coverImage[0]} sizes="44px" className="size-11" />}
            title={name}
            detail={format.list([format.pounds(price), sku])}
            age={
              isListed ? t('availableIs', { available: formatQuantity(availableQuantity, { unitName }) }) : t('hidden')
            }
          />
        )}
      </QueueList>
    </>
  );
}
