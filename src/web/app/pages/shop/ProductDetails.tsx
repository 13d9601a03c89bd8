import { keepPreviousData } from '@tanstack/react-query';
import { useState } from 'react';
import { useParams } from 'react-router';
import { paths } from '../../../../contract/rules/paths.ts';
import { AddToCart } from '../../../features/cart/AddToCart.tsx';
import { useQuantities } from '../../../features/cart/api.ts';
import { InCart } from '../../../features/cart/InCart.tsx';
import { useCategories } from '../../../features/catalog/api.ts';
import { similarProductsCall } from '../../../features/catalog/calls.ts';
import { QuantityPrices } from '../../../features/catalog/prices/QuantityPrices.tsx';
import { productShelf } from '../../../features/catalog/ProductCard.tsx';
import { ProductOverview } from '../../../features/catalog/product-page/ProductOverview.tsx';
import { useShownProduct } from '../../../features/catalog/product-page/shown-product.ts';
import { FavouriteProductButton } from '../../../features/favourites/FavouriteButton.tsx';
import { FlagButton } from '../../../features/flags/FlagButton.tsx';
import { ProductReviews } from '../../../features/reviews/ProductReviews.tsx';
import { isAbsent } from '../../../platform/api.ts';
import { later } from '../../../platform/later.tsx';
import { useLogin } from '../../../platform/login.ts';
import { useApi } from '../../../platform/queries.ts';
import { useShopTexts } from '../../../shared/shop/texts.ts';
import emptySearch from '../../../ui/art/empty-search.svg';
import { ButtonLink } from '../../../ui/Button.tsx';
import { ActionBar, Page, Section } from '../../../ui/Page.tsx';
import { Empty, Loaded, Skeleton } from '../../../ui/States.tsx';
import { ProductCalculator } from '../../parts/ProductCalculator.tsx';
import { ShopCard } from '../../parts/ShopCard.tsx';
import { ShopLinks } from '../../parts/ShopLinks.tsx';

const DeliveryPromise = later(
  async () => (await import('../../../features/delivery/DeliveryPromise.tsx')).DeliveryPromise,
  { showsFailure: false, meanwhile: <div className="h-16 rounded-card bg-sand-100" /> },
);

export default function ProductDetails() {
  const t = useShopTexts();
  const productId = useParams().id ?? '';
  const query = useShownProduct(productId);
  const { data: similar = [] } = useApi(...similarProductsCall(productId), { placeholderData: keepPreviousData });
  const inCart = useQuantities();
  const category = useCategories().data?.find(({ id }) => id === query.data?.categoryId);
  const mayBuy = useLogin()?.role !== 'Admin';
  const [calculatorBar, setCalculatorBar] = useState<HTMLElement | null>(null);

  return (
    <Page
      title={category?.name ?? t('product')}
      tabTitle={query.data?.name}
      back={paths.shop(category?.id)}
      aside={<ShopLinks />}
      width="wide"
    >
      {isAbsent(query.error) ? (
        <Empty
          picture={emptySearch}
          title={t('gone')}
          action={<ButtonLink to={paths.shop()}>{t('enter')}</ButtonLink>}
        />
      ) : (
        <Loaded
          query={query}
          skeleton={
            <Skeleton
              count={2}
              shape="h-72 rounded-card md:h-112"
              className="grid gap-4 md:grid-cols-[2fr_3fr] md:gap-8"
            />
          }
        >
          {(product) => (
            <>
              <div className="flex flex-col gap-6 md:gap-10">
                <ProductOverview
                  key={product.familyId ? `family ${product.familyId}` : product.id}
                  product={product}
                  chosenId={query.isPlaceholderData ? Number(productId) : product.id}
                  corner={<FavouriteProductButton product={product} />}
                >
                  <QuantityPrices product={product} inCart={inCart.get(product.id)} />
                  <div className="grid max-w-sm empty:hidden max-md:hidden">
                    <AddToCart key={product.id} product={product} isMain />
                  </div>
                  <InCart product={product} />
                  <ProductCalculator productId={productId} bar={calculatorBar} />
                  <DeliveryPromise product={product} inCart={inCart.get(product.id)} />
                </ProductOverview>
                <ProductReviews
                  product={product}
                  cornerOf={(id) => <FlagButton kind="productRating" subjectId={id} />}
                />
                {similar.length > 0 && (
                  <Section title={t('similar')}>
                    <ul className={productShelf}>
                      {similar.map((other) => (
                        <ShopCard key={other.id} product={other} />
                      ))}
                    </ul>
                  </Section>
                )}
              </div>
              {mayBuy && (
                <ActionBar className="md:hidden">
                  {/* While the calculator puts its button here, the product's own gives way. */}
                  <div ref={setCalculatorBar} className="peer empty:hidden" />
                  <div inert={query.isPlaceholderData} className="hidden peer-empty:grid">
                    <AddToCart key={product.id} product={product} isMain />
                  </div>
                </ActionBar>
              )}
            </>
          )}
        </Loaded>
      )}
    </Page>
  );
}
