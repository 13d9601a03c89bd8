import { productShelf } from '../../features/catalog/ProductCard.tsx';
import { HeadingWithLink } from '../../features/landing/Heading.tsx';
import { useShopTexts } from '../../i18n/shop.ts';
import { useApi } from '../../platform/queries.ts';
import { ShopCard } from '../layouts/ShopCard.tsx';

/** The landing page's shelf. It is below the fold, so it loads after the rest, and it is not there while the shop is empty. */
export default function LandingShop() {
  const t = useShopTexts();
  const { data } = useApi('GET /api/products', { query: { inStock: true, pageSize: 5 } });
  if (!data?.total) return null;

  return (
    <section className="page-width flex flex-col gap-2 py-6 md:gap-6 md:py-16">
      <HeadingWithLink title={t('title')} lead={t('lead')} to="/products-category" label={t('enter')} />
      <ul className={productShelf}>
        {data.items.map((product) => (
          <ShopCard key={product.id} product={product} />
        ))}
      </ul>
    </section>
  );
}
