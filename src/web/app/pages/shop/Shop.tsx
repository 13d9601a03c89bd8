import { useParams } from 'react-router';
import { paths } from '../../../../contract/rules/paths.ts';
import { useCategories } from '../../../features/catalog/api.ts';
import { ProductBrowser } from '../../../features/catalog/ProductBrowser.tsx';
import { useShellTexts } from '../../../shared/site/shell-texts.ts';
import { Page } from '../../../ui/Page.tsx';
import { ShopCard } from '../../parts/ShopCard.tsx';
import { ShopLinks } from '../../parts/ShopLinks.tsx';
import NotFound from '../site/NotFound.tsx';

export default function Shop() {
  const t = useShellTexts();
  const { categoryId } = useParams();
  const { data: categories, isFetching } = useCategories();
  const category = categories?.find(({ id }) => String(id) === categoryId);
  if (categoryId && categories && !category && !isFetching) return <NotFound />;

  return (
    <Page title={category?.name ?? t('shop')} back={categoryId && paths.shop()} aside={<ShopLinks />} width="wide">
      <ProductBrowser
        categoryId={categoryId}
        card={(product, look) => <ShopCard key={product.id} product={product} {...look} />}
      />
    </Page>
  );
}
