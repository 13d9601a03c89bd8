import { ShoppingCart } from 'lucide-react';
import { paths } from '../../../contract/rules/paths.ts';
import { useLogin } from '../../platform/login.ts';
import { useShellTexts } from '../../shared/site/shell-texts.ts';
import { IconLink } from '../../ui/IconLink.tsx';
import { useItemCount } from './api.ts';

export function CartLink() {
  const t = useShellTexts();
  const count = useItemCount();
  if (useLogin()?.role === 'Admin') return null;
  const label = count > 0 ? t('cartWith', { items: count }) : t('cart');
  return <IconLink to={paths.cart} icon={ShoppingCart} iconClassName="mirrored" label={label} count={count} />;
}
