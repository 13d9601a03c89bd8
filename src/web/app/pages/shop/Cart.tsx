import { useEffect, useEffectEvent, useState } from 'react';
import { CartPage } from '../../../features/cart/CartPage.tsx';
import { useQuote } from '../../../features/cart/quote.ts';
import { Checkout } from '../../../features/checkout/Checkout.tsx';
import { LatestOrder } from '../../../features/orders/LatestOrder.tsx';
import { useIsBuyer } from '../../../platform/login.ts';
import { useTaskToSend } from '../../../shared/accounts/task-to-send.ts';
import type { OrderTask } from '../../../shared/accounts/waiting-task.ts';
import { CHECKOUT_DRAFT } from '../../../shared/shop/checkout-draft.ts';
import type { ChosenTerms } from '../../../shared/shop/chosen-terms.ts';

export default function Cart() {
  const toSend = useTaskToSend<OrderTask>(CHECKOUT_DRAFT);
  const [terms, setTerms] = useState<ChosenTerms>({ state: toSend.task?.place?.city });
  const priced = useQuote(terms);
  const { query, isSettled, hasMergeFailed } = priced;

  // A task must not wait for a cart that may become orderable later, when nobody expects it.
  const isEmpty = isSettled && query.data?.lines.length === 0;
  const cannotOrder = !useIsBuyer() || isEmpty || hasMergeFailed || query.isError;
  const dropTask = useEffectEvent(toSend.drop);
  useEffect(() => {
    if (cannotOrder) dropTask();
  }, [cannotOrder]);

  return (
    <CartPage
      priced={priced}
      latestOrder={<LatestOrder />}
      checkout={(parts) => (
        <Checkout {...parts} isSettled={isSettled} quotedTerms={terms} toSend={toSend} onTerms={setTerms} />
      )}
    />
  );
}
