import type { Product } from '../../../contract/api/catalog/catalog.ts';
import { AddToCart } from '../../features/cart/AddToCart.tsx';
import { ProductCard } from '../../features/catalog/ProductCard.tsx';
import { FavouriteProductButton } from '../../features/favourites/FavouriteButton.tsx';

/** A product with its heart and its cart button, as every list in the shop shows it. */
export function ShopCard({ product, isEager }: { product: Product; isEager?: boolean }) {
  return (
    <ProductCard
      product={product}
      isEager={isEager}
      corner={<FavouriteProductButton product={product} />}
      action={<AddToCart product={product} />}
    />
  );
}
