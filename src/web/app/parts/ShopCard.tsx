import type { ShopProduct } from '../../../contract/api/catalog/catalog.ts';
import { AddToCart } from '../../features/cart/AddToCart.tsx';
import { type CardLook, ProductCard } from '../../features/catalog/ProductCard.tsx';
import { FavouriteProductButton } from '../../features/favourites/FavouriteButton.tsx';

/** A product with its heart and its cart button, as every list in the shop shows it. */
export function ShopCard({ product, ...look }: CardLook & { product: ShopProduct }) {
  return (
    <ProductCard
      product={product}
      {...look}
      corner={<FavouriteProductButton product={product} />}
      action={<AddToCart product={product} />}
    />
  );
}
