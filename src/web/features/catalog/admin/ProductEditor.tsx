import { Eye, EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { Product } from '../../../../contract/api/catalog/catalog.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import { api } from '../../../platform/api.ts';
import { useApi } from '../../../platform/queries.ts';
import { DetailHeader } from '../../../shared/console/DetailHeader.tsx';
import { ProductPhoto } from '../../../shared/shop/ProductPhoto.tsx';
import { Badge } from '../../../ui/Badge.tsx';
import { ButtonLink } from '../../../ui/Button.tsx';
import { Empty, Loaded } from '../../../ui/States.tsx';
import { useCategories } from '../api.ts';
import { DeleteButton } from './DeleteButton.tsx';
import { FamilyLink } from './families/FamilyLink.tsx';
import { ProductForm } from './form/ProductForm.tsx';
import { ProductPhotos } from './ProductPhotos.tsx';
import { StockPanel } from './StockPanel.tsx';
import { useCatalogAdminTexts } from './texts.ts';

export function NewProduct() {
  const t = useCatalogAdminTexts();
  const toCategories = <ButtonLink to={paths.admin.shop('categories')}>{t('newCategory')}</ButtonLink>;
  return (
    <div className="flex max-w-xl flex-col gap-4">
      <DetailHeader back={paths.admin.products()} title={t('newProduct')} />
      <Loaded query={useCategories()}>
        {(categories) =>
          categories.length > 0 ? (
            <ProductForm categories={categories} />
          ) : (
            <Empty title={t('needsCategory')} action={toCategories} />
          )
        }
      </Loaded>
    </div>
  );
}

/** `panel` is what another feature keeps about the product. */
export function ProductEditor({ id, panel }: { id: string; panel: (product: Product) => ReactNode }) {
  const t = useCatalogAdminTexts();
  const format = useFormat();
  const navigate = useNavigate();
  const categories = useCategories();
  const query = useApi('GET /api/admin/products/{id}', { params: { id } });

  async function remove(): Promise<void> {
    await api('DELETE /api/admin/products/{id}', { params: { id } });
    await navigate(paths.admin.products(), { replace: true });
  }

  const hidden = (
    <Badge tone="plain" icon={EyeOff}>
      {t('hidden')}
    </Badge>
  );
  return (
    <Loaded query={query}>
      {(product) => (
        <>
          <DetailHeader
            back={paths.admin.products()}
            lead={<ProductPhoto url={product.coverImage[0]} sizes="56px" className="size-14" />}
            title={product.name}
            badge={!product.isListed && hidden}
          >
            {format.list([format.pounds(product.price), product.sku])}
          </DetailHeader>
          <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
            <Loaded query={categories}>{(all) => <ProductForm key={id} product={product} categories={all} />}</Loaded>
            <div className="flex flex-col gap-4">
              <StockPanel key={id} product={product} />
              <FamilyLink product={product} />
              <ProductPhotos product={product} />
              {panel(product)}
              <div className="flex justify-between">
                {product.isListed && (
                  <ButtonLink variant="quiet" icon={Eye} to={paths.product(id)}>
                    {t('inShop')}
                  </ButtonLink>
                )}
                <DeleteButton name={product.name} run={remove} />
              </div>
            </div>
          </div>
        </>
      )}
    </Loaded>
  );
}
