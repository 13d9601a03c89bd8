import { ArrowRight } from 'lucide-react';
import { productShelf } from '../../features/catalog/ProductCard.tsx';
import { Heading } from '../../features/landing/Heading.tsx';
import { useShopTexts } from '../../i18n/shop.ts';
import { useApi } from '../../platform/queries.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { ShopCard } from '../layouts/ShopCard.tsx';

/** The landing page's shelf. It is below the fold, so it loads after the rest, and it is not there while the shop is empty. */
export default function LandingShop() {
  const t = useShopTexts();
  const { data } = useApi('GET /api/products', { query: { inStock: true, pageSize: 5 } });
  if (!data?.total) return null;

  return (
    <section className="page-width flex flex-col gap-2 py-6 md:gap-6 md:py-16">
      <div className="flex items-center justify-between md:items-end">
        <Heading title={t('title')} lead={t('lead')} />
        <ButtonLink
          variant="quiet"
          onwardIcon={ArrowRight}
          to="/products-category"
          className="-me-2 flex-none px-2! max-md:text-sm"
        >
          {t('enter')}
        </ButtonLink>
      </div>
      <ul className={productShelf}>
        {data.items.map((product) => (
          <ShopCard key={product.id} product={product} />
        ))}
      </ul>
    </section>
  );
}
