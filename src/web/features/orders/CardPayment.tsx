import { useMutation } from '@tanstack/react-query';
import { Banknote, CreditCard, Smartphone } from 'lucide-react';
import { useEffect, useEffectEvent } from 'react';
import { useLocation, useNavigate } from 'react-router';
import type { Order } from '../../../contract/api/orders/orders.ts';
import { type GatewayWay, gatewayWayOf, gatewayWays } from '../../../contract/rules/shop/ways-to-pay.ts';
import { useFormat } from '../../i18n/format.ts';
import { useAction } from '../../platform/actions.ts';
import { api } from '../../platform/api.ts';
import { remember, useApi } from '../../platform/queries.ts';
import { useTextsOfOrder } from '../../shared/delivery/pick-up-texts.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { payAtGateway } from './api.ts';

const icons = { creditCard: CreditCard, mobileWallet: Smartphone };

/**
 * For an order that awaits payment by card or mobile wallet. It sends the buyer to the gateway after checkout, and checks the payment
 * when the buyer comes back.
 */
export function CardPayment({ order }: { order: Order }) {
  const t = useTextsOfOrder(order);
  const format = useFormat();
  const navigate = useNavigate();
  const { pathname, search, state } = useLocation() as {
    pathname: string;
    search: string;
    state?: { goesToPay?: boolean };
  };
  const params = { id: String(order.id) };

  const chosen = gatewayWayOf(order);
  const offered = useApi('GET /api/shop', {}).data?.waysToPay;
  const other = gatewayWays.find((way) => way !== chosen && offered?.includes(way));
  const pay = useAction((way: GatewayWay) => payAtGateway(order.id, way));
  const payingBy = pay.isPending && pay.variables;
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
    else pay.mutate(chosen);
  });
  useEffect(() => arrive(), []);

  if (check.isPending) return <Notice tone="waiting" title={t('checking')} />;
  const isDeclined = order.timeline.at(-1)?.kind === 'cardDeclined';
  const buttons = (
    <div className="grid gap-2">
      <Button variant="main" icon={icons[chosen]} isBusy={payingBy === chosen} onClick={() => pay.mutate(chosen)}>
        {t('pay', { amount: format.pounds(order.total) })}
      </Button>
      {other && (
        <Button variant="outline" icon={icons[other]} isBusy={payingBy === other} onClick={() => pay.mutate(other)}>
          {t(`payBy.${other}`)}
        </Button>
      )}
      <Button variant="outline" icon={Banknote} isBusy={payCash.isPending} onClick={() => payCash.mutate()}>
        {t('payCash')}
      </Button>
    </div>
  );
  return (
    <Notice
      tone={isDeclined ? 'danger' : 'waiting'}
      title={t(isDeclined ? 'declinedTitle' : `payTitle.${chosen}`)}
      actions={buttons}
    >
      {isDeclined && `${t('declinedHow')} `}
      {order.payBy && t('payBefore', { when: format.moment(order.payBy) })}
    </Notice>
  );
}
