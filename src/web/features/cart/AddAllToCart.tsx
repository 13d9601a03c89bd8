import { ArrowRight, ShoppingCart } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { costOf, type Purchase } from '../../../contract/rules/calculators/packs.ts';
import { toPounds } from '../../../contract/rules/money.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { addQuantities } from '../../../contract/rules/shop/quantity.ts';
import { formatQuantity } from '../../../contract/rules/shop/quantity-texts.ts';
import type { Priced } from '../../../contract/rules/shop/prices/unit-price.ts';
import { defineTexts } from '../../i18n/define-texts.ts';
import { useFormat } from '../../i18n/format.ts';
import { useLang } from '../../i18n/language.ts';
import { useAction } from '../../platform/actions.ts';
import { useIsBuyer, useLogin } from '../../platform/login.ts';
import { useShopTexts } from '../../shared/shop/texts.ts';
import { Button, ButtonLink, type Look } from '../../ui/Button.tsx';
import { Checkbox } from '../../ui/forms/Choice.tsx';
import { Failure } from '../../ui/Notice.tsx';
import { raiseAccountCart, raiseGuestCart, shortfalls } from './add-all.ts';
import { useCartLine, useQuantities } from './api.ts';
import type { CartProduct } from './change-cart.ts';

const useTexts = defineTexts({
  addAll: { ar: 'ضيف الكل للسلة', en: 'Add all to the cart' },
  inCart: { ar: 'في السلة دلوقتي', en: 'In your cart now' },
  countsCart: { ar: 'اللي في السلة محسوب من الكمية.', en: 'What is in the cart counts towards these.' },
  onTop: { ar: 'دي أوضة تانية: زوّد عليه', en: 'This is another room: add on top' },
});

interface Props {
  /** `standsInFor` is the id of the product that the line is another size of. */
  lines: (Purchase<CartProduct & Priced> & { standsInFor?: number })[];
  /** Places the button, which it draws in the given look, with any line that could not be added above it. */
  children: (button: (variant: Look['variant']) => ReactNode) => ReactNode;
}

/** Makes the cart hold at least these lines. Adding to what it already holds is the buyer's explicit choice. */
export function AddAllToCart({ lines, children }: Props) {
  const t = useTexts();
  const shop = useShopTexts();
  const format = useFormat();
  const lang = useLang();
  const isBuyer = useIsBuyer();
  const role = useLogin()?.role;
  const cart = useQuantities();
  // The cart as it was when the buyer chose to add on top, so that every try asks for the same quantities.
  const [base, setBase] = useState<Map<number, number>>();
  // Paint that is tinted to order has its shade in a note, which the other tins need too. Several rows are several shades.
  const note = useCartLine(lines.find((line) => line.standsInFor)?.standsInFor ?? 0)?.note;
  const shade = note && !note.includes('\n') ? note : undefined;
  const wanted = lines.map(({ product, quantity, standsInFor }) => ({
    product,
    note: standsInFor ? shade : undefined,
    quantity: addQuantities(base?.get(product.id) ?? 0, quantity),
  }));

  const add = useAction(
    async () => shortfalls(wanted, isBuyer ? await raiseAccountCart(wanted) : raiseGuestCart(wanted), lang),
    { failed: shop('addFailed') },
  );
  if (role === 'Admin') return null;

  const held = lines
    .map(({ product }) => ({ product, quantity: cart.get(product.id) ?? 0 }))
    .filter(({ quantity }) => quantity > 0);
  const isDone = wanted.every(({ product, quantity }) => (cart.get(product.id) ?? 0) >= quantity);
  const before = lines.map(({ product }) => ({ product, quantity: base?.get(product.id) ?? 0 }));

  const button = (variant: Look['variant']) => (
    <div className="grid gap-2">
      <Failure>{add.data?.join('\n')}</Failure>
      {isDone ? (
        <ButtonLink variant={variant} onwardIcon={ArrowRight} to={paths.cart}>
          {shop('goToCart')}
        </ButtonLink>
      ) : (
        <Button variant={variant} icon={ShoppingCart} isBusy={add.isPending} onClick={() => add.mutate()}>
          <span className="flex-1 text-start">{t('addAll')}</span>
          <span className="whitespace-nowrap">{format.pounds(toPounds(costOf(...wanted) - costOf(...before)))}</span>
        </Button>
      )}
    </div>
  );

  return (
    <>
      {held.length > 0 && (
        <div className="rounded-card bg-petrol-100 px-3 pt-2.5 text-sm">
          <div role="status">
            <p className="font-bold">{t('inCart')}</p>
            {held.map(({ product, quantity }) => (
              <p key={product.id}>
                <bdi>{product.name}</bdi>: {formatQuantity(quantity, product)}
              </p>
            ))}
            {!base && !isDone && <p>{t('countsCart')}</p>}
          </div>
          <Checkbox checked={base !== undefined} onChange={({ target }) => setBase(target.checked ? cart : undefined)}>
            {t('onTop')}
          </Checkbox>
        </div>
      )}
      {children(button)}
    </>
  );
}
