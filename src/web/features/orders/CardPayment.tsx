import { useMutation } from '@tanstack/react-query';
import { Banknote, CreditCard } from 'lucide-react';
import { useEffect, useEffectEvent } from 'react';
import { useLocation, useNavigate } from 'react-router';
import type { Order } from '../../../contract/api/orders/orders.ts';
import { useFormat } from '../../i18n/format.ts';
import { useAction } from '../../platform/actions.ts';
import { api } from '../../platform/api.ts';
import { remember } from '../../platform/queries.ts';
import { useOrderTexts } from '../../shared/shop/order-texts.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { payByCard } from './api.ts';

/**
 * For an order that awaits payment by card. It sends the buyer to the gateway after checkout, and checks the payment
 * when the buyer comes back.
 */
export function CardPayment({ order }: { order: Order }) {
  const t = useOrderTexts();
  const format = useFormat();
  const navigate = useNavigate();
  const { pathname, search, state } = useLocation() as {
    pathname: string;
    search: string;
    state?: { goesToPay?: boolean };
  };
  const params = { id: String(order.id) };

  const pay = useAction(() => payByCard(order.id));
  const payCash = useAction(() => api('POST /api/orders/{id}/pay-cash', { params }), {
    done: t('event.changedToCash'),
  });
  // If this fails, the page's own polling and the server's sweep still find the payment.
  const check = useMutation({
    mutationFn: () => api('POST /api/orders/{id}/check-payment', { params }),
    onSuccess: (checked) => remember('GET /api/orders/{id}', { params }, checked),
  });

  const arrive = useEffectEvent(() => {
    if (!state?.goesToPay && !search) return;
    // Replaces the history entry, so that the back button does not lead to paying again. The gateway's query parameters
    // are never trusted.
    void navigate(pathname, { replace: true });
    if (search) check.mutate();
    else pay.mutate();
  });
  useEffect(() => arrive(), []);

  if (check.isPending) return <Notice tone="waiting" title={t('checking')} />;
  const isDeclined = order.timeline.at(-1)?.kind === 'cardDeclined';
  const buttons = (
    <div className="grid gap-2">
      <Button variant="main" icon={CreditCard} isBusy={pay.isPending} onClick={() => pay.mutate()}>
        {t('pay', { amount: format.pounds(order.total) })}
      </Button>
      <Button variant="outline" icon={Banknote} isBusy={payCash.isPending} onClick={() => payCash.mutate()}>
        {t('payCash')}
      </Button>
    </div>
  );
  return (
    <Notice
      tone={isDeclined ? 'danger' : 'waiting'}
      title={t(isDeclined ? 'declinedTitle' : 'payTitle')}
      actions={buttons}
    >
      {isDeclined && `${t('declinedHow')} `}
      {order.payBy && t('payBefore', { when: format.moment(order.payBy) })}
    </Notice>
  );
}
