import { paths } from '../../../contract/rules/paths.ts';
import { landingShelfCall } from '../../features/catalog/calls.ts';
import { productShelf } from '../../features/catalog/ProductCard.tsx';
import { HeadingWithLink } from '../../features/landing/Heading.tsx';
import { useApi } from '../../platform/queries.ts';
import { useShopTexts } from '../../shared/shop/texts.ts';
import { ShopCard } from './ShopCard.tsx';

/** The landing page's row of products. It is hidden while the shop is empty. */
export function LandingShop() {
  const t = useShopTexts();
  const { data } = useApi(...landingShelfCall);
  if (!data?.total) return null;

  return (
    <section className="page-width flex flex-col gap-2 py-6 md:gap-6 md:py-16">
      <HeadingWithLink title={t('title')} lead={t('lead')} to={paths.shop()} label={t('enter')} />
      <ul className={productShelf}>
        {data.items.map((product) => (
          <ShopCard key={product.id} product={product} />
        ))}
      </ul>
    </section>
  );
}
