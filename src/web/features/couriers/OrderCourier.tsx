import { Phone as PhoneIcon, Truck } from 'lucide-react';
import type { Order } from '../../../contract/api/orders/orders.ts';
import { takesCash } from '../../../contract/rules/lifecycles/order.ts';
import { useFormat } from '../../i18n/format.ts';
import { pollInterval } from '../../platform/connection.ts';
import { useApi } from '../../platform/queries.ts';
import { buttonStyle } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Phone } from '../../ui/Text.tsx';
import { useStopTexts } from './texts.ts';

/** For the buyer, while the order is out on a run. */
export function OrderCourier({ order }: { order: Order }) {
  const { id, status, total } = order;
  const t = useStopTexts();
  const format = useFormat();
  const isShipped = status === 'shipped';
  const options = { enabled: isShipped, refetchInterval: pollInterval };
  const courier = useApi('GET /api/orders/{id}/courier', { params: { id } }, options).data?.courier;
  if (!isShipped || !courier) return null;

  const { courierName, courierPhone, missReason } = courier;
  const call = (
    <a href={`tel:${courierPhone}`} className={buttonStyle()}>
      <PhoneIcon size={20} />
      {t('call')} <Phone>{courierPhone}</Phone>
    </a>
  );
  return (
    <Notice
      tone={missReason ? 'waiting' : 'info'}
      icon={Truck}
      title={missReason ? `${t('yourCourierMissed')}: ${t(missReason)}` : t('yourCourier')}
      actions={call}
    >
      <p className="text-lg font-bold">
        <bdi>{courierName}</bdi>
      </p>
      {missReason && <p>{t('afterMiss')}</p>}
      {takesCash(order) && <p>{t('haveReady', { amount: format.pounds(total) })}</p>}
    </Notice>
  );
}
