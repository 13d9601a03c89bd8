import type { ComponentProps } from 'react';
import { useNavigate } from 'react-router';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { useApi } from '../../../platform/queries.ts';
import { WayChoices } from '../../../shared/payments/WayChoices.tsx';
import { useTermsTexts } from '../bill/terms-texts.ts';

export function OrderMethod(input: Omit<ComponentProps<typeof WayChoices>, 'ways'>) {
  const t = useTermsTexts();
  const ways = useApi('GET /api/shop', {}).data?.waysToPay;
  return ways && <WayChoices label={t('payShop')} ways={ways} {...input} />;
}

/** For a move that has just placed an order. Unless it is paid in cash, it holds its stock only for a while, so paying comes next. */
export function useGoToPay(): (request: ServiceRequest) => void {
  const navigate = useNavigate();
  return ({ bill }) => {
    const order = bill?.orders.at(-1);
    if (!order || order.paymentMethod === 'cash') return;
    void navigate(paths.orders(order.id), { state: { goesToPay: order.paymentMethod === 'creditCard' } });
  };
}
