import { paths } from '../../../../contract/rules/paths.ts';
import { cardShape, productGrid } from '../../../features/catalog/ProductCard.tsx';
import { useFavouriteTexts } from '../../../features/favourites/texts.ts';
import { usePaged } from '../../../platform/queries.ts';
import { useShopTexts } from '../../../shared/shop/texts.ts';
import { useShellTexts } from '../../../shared/site/shell-texts.ts';
import emptyHeart from '../../../ui/art/empty-heart.svg';
import { ButtonLink } from '../../../ui/Button.tsx';
import { Page } from '../../../ui/Page.tsx';
import { Empty, PagedList } from '../../../ui/States.tsx';
import { ShopCard } from '../../parts/ShopCard.tsx';
import { ShopLinks } from '../../parts/ShopLinks.tsx';

export default function FavouriteProducts() {
  const t = useFavouriteTexts();
  const shop = useShopTexts();
  const shell = useShellTexts();
  const empty = (
    <Empty
      picture={emptyHeart}
      title={t('noProducts')}
      action={<ButtonLink to={paths.shop()}>{shop('enter')}</ButtonLink>}
    >
      {t('noProductsHow')}
    </Empty>
  );
  return (
    <Page title={shell('favouriteProducts')} back={paths.shop()} aside={<ShopLinks />} width="wide">
      <h2 className="sr-only">{shop('goods')}</h2>
      <PagedList
        query={usePaged('GET /api/favourites/products', {})}
        failed={shop('productsFailed')}
        empty={empty}
        shape={cardShape}
        className={productGrid}
      >
        {(product) => <ShopCard key={product.id} product={product} shows="product" />}
      </PagedList>
    </Page>
  );
}
