import { ArrowRight, Plus } from 'lucide-react';
import { paths } from '../../../contract/rules/paths.ts';
import { mostOf } from '../../../contract/rules/shop/product-rules.ts';
import { useLogin } from '../../platform/login.ts';
import { QuantityChooser } from '../../shared/shop/quantity/QuantityChooser.tsx';
import { useShopTexts } from '../../shared/shop/texts.ts';
import { Button, ButtonLink } from '../../ui/Button.tsx';
import { useQuantities } from './api.ts';
import { type CartProduct, useSetQuantity } from './change-cart.ts';

export function QuantityInCart({
  product,
  isOnDark,
  className,
}: {
  product: CartProduct;
  isOnDark?: boolean;
  className?: string;
}) {
  const t = useShopTexts();
  const quantity = useQuantities().get(product.id) ?? 0;
  const setQuantity = useSetQuantity();
  return (
    <QuantityChooser
      of={product}
      most={mostOf(product)}
      label={t('quantityOf', { name: product.name })}
      value={quantity}
      least={product.minQuantity}
      removeLabel={t('remove')}
      isOnDark={isOnDark}
      className={className}
      onChange={(next) => setQuantity(product, next, quantity)}
    />
  );
}

/** A button that turns into a quantity stepper. As a page's main action, it then also links to the cart. */
export function AddToCart({ product, isMain = false }: { product: CartProduct; isMain?: boolean }) {
  const t = useShopTexts();
  const role = useLogin()?.role;
  const quantity = useQuantities().get(product.id) ?? 0;
  const setQuantity = useSetQuantity();
  if (role === 'Admin') return null;

  if (quantity > 0 && !isMain) return <QuantityInCart product={product} isOnDark />;
  if (quantity > 0) {
    return (
      <div className="grid grid-cols-[9.5rem_1fr] items-center gap-2">
        <QuantityInCart product={product} />
        <ButtonLink variant="main" onwardIcon={ArrowRight} to={paths.cart} className="px-2!">
          {t('goToCart')}
        </ButtonLink>
      </div>
    );
  }

  const isSoldOut = mostOf(product) === 0;
  return (
    <Button
      variant={isMain ? 'main' : 'tint'}
      icon={isSoldOut ? undefined : Plus}
      disabled={isSoldOut}
      aria-label={isSoldOut ? undefined : t('addNamed', { name: product.name })}
      onClick={() => setQuantity(product, product.minQuantity, 0)}
      className="relative px-1!"
    >
      {t(isSoldOut ? 'soldOut' : 'addToCart')}
    </Button>
  );
}
