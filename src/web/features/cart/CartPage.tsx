import clsx from 'clsx';
import { IdCard, RotateCcw, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import type { Quote } from '../../../contract/api/cart/cart.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { api } from '../../platform/api.ts';
import { loginPathFor, useIsBuyer, useLogin } from '../../platform/login.ts';
import { ConfirmSheet, Opens } from '../../platform/sheets/Sheets.tsx';
import { FreeDeliveryHint } from '../../shared/delivery/FreeDeliveryHint.tsx';
import { useShopTexts } from '../../shared/shop/texts.ts';
import { Totals } from '../../shared/shop/Totals.tsx';
import { useShellTexts } from '../../shared/site/shell-texts.ts';
import emptyCart from '../../ui/art/empty-cart.svg';
import { ButtonLink } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { ActionBar, Page, Section, TwoColumns } from '../../ui/Page.tsx';
import { Empty, Loaded } from '../../ui/States.tsx';
import { Fact } from '../../ui/Text.tsx';
import { CartLines, GoneLines } from './CartLines.tsx';
import { DeletedLines } from './DeletedLines.tsx';
import { saveGuestCart } from './guest-cart.ts';
import type { useQuote } from './quote.ts';
import { useCartTexts } from './texts.ts';

export interface CartParts {
  quote: Quote;
  isCurrent: boolean;
  lines: ReactNode;
  summary: ReactNode;
}

interface Props {
  priced: ReturnType<typeof useQuote>;
  /** Lays the cart's parts out around the checkout form, for a guest or a user who can buy. */
  checkout: (parts: CartParts) => ReactNode;
  /** Shown above a buyer's empty cart. */
  latestOrder: ReactNode;
}

export function CartPage({ priced: { query, isCurrent }, checkout, latestOrder }: Props) {
  const t = useCartTexts();
  const shop = useShopTexts();
  const shell = useShellTexts();
  const isBuyer = useIsBuyer();
  const isGuest = !useLogin();
  const count = query.data?.lines.length ?? 0;

  const empty = (
    <Empty picture={emptyCart} title={t('empty')} action={<ButtonLink to={paths.shop()}>{shop('enter')}</ButtonLink>}>
      {t('emptyHow')}
    </Empty>
  );

  return (
    <Page
      title={shell('cart')}
      subtitle={count > 0 ? shop('items', { count }) : undefined}
      back={paths.shop()}
      aside={count > 0 && <Clear />}
      width="roomy"
    >
      <Loaded query={query} failed={t('loadFailed')}>
        {(quote) => {
          const parts = {
            quote,
            isCurrent,
            lines: <CartLines lines={quote.lines} />,
            summary: <Summary quote={quote} isCurrent={isCurrent} />,
          };
          return (
            <>
              {!isBuyer && isCurrent && <GoneLines lines={quote.lines} />}
              {isBuyer && <DeletedLines />}
              {isBuyer && quote.lines.length === 0 && latestOrder}
              {isGuest && quote.lines.length > 0 && <GuestNote />}
              {quote.lines.length === 0 ? empty : isBuyer || isGuest ? checkout(parts) : <CannotBuy {...parts} />}
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}

function Clear() {
  const t = useCartTexts();
  const isBuyer = useIsBuyer();
  const clear = async () => (isBuyer ? api('DELETE /api/cart/clear', {}) : saveGuestCart([]));
  return (
    <Opens label={t('clear')} variant="quietDanger" className="-me-3 px-3! text-sm">
      {(close) => (
        <ConfirmSheet
          title={t('clearAsk')}
          confirm={t('clear')}
          icon={Trash2}
          isDangerous
          run={clear}
          done={t('cleared')}
          failed={t('clearFailed')}
          onClose={close}
        />
      )}
    </Opens>
  );
}

function Summary({ quote, isCurrent }: { quote: Quote; isCurrent: boolean }) {
  const t = useCartTexts();
  return (
    <>
      <Section title={t('summary')} className="card p-4">
        <div aria-busy={!isCurrent} className={clsx(!isCurrent && 'animate-pulse')}>
          <Totals
            {...quote}
            couponCode={quote.coupon?.code}
            itemCount={quote.lines.length}
            goods={quote.listTotal}
            discount={quote.discountTotal}
          />
        </div>
        <FreeDeliveryHint quote={quote} />
      </Section>
      {quote.lines.every(({ isReturnable }) => isReturnable) && (
        <p className="self-center">
          <Fact icon={RotateCcw}>{t('allReturnable')}</Fact>
        </p>
      )}
    </>
  );
}

function GuestNote() {
  const t = useCartTexts();
  const location = useLocation();
  return (
    <Notice tone="info">
      {t('guestNote')}
      <Link to={loginPathFor(location, 'client', 'materials')} className="-mb-3 block w-fit py-3.5 font-bold underline">
        {t('logInToOrder')}
      </Link>
    </Notice>
  );
}

/** For an admin, or a worker who is not yet approved. */
function CannotBuy({ lines, summary }: CartParts) {
  const t = useCartTexts();
  const isAdmin = useLogin()?.role === 'Admin';
  return (
    <>
      <Notice tone="info">{t(isAdmin ? 'adminNote' : 'verifyNote')}</Notice>
      <TwoColumns first={lines}>
        {summary}
        {!isAdmin && (
          <ActionBar>
            <ButtonLink variant="main" icon={IdCard} to={paths.workerDetails}>
              {t('verify')}
            </ButtonLink>
          </ActionBar>
        )}
      </TwoColumns>
    </>
  );
}
