import { Heart, ReceiptText } from 'lucide-react';
import { paths } from '../../../contract/rules/paths.ts';
import { CartLink } from '../../features/cart/CartLink.tsx';
import { useIsBuyer } from '../../platform/login.ts';
import { useShellTexts } from '../../shared/site/shell-texts.ts';
import { IconLink } from '../../ui/IconLink.tsx';

/** Beside a shop page's title. On wide screens the site's header has the cart. */
export function ShopLinks() {
  const t = useShellTexts();
  return (
    <div className="-me-2 flex">
      {useIsBuyer() && (
        <>
          <IconLink to={paths.orders()} icon={ReceiptText} label={t('myOrders')} />
          <IconLink to={paths.favouriteProducts} icon={Heart} label={t('favouriteProducts')} />
        </>
      )}
      <div className="md:hidden">
        <CartLink />
      </div>
    </div>
  );
}
